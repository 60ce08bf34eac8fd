#include "ui/studio/document.hpp"

#include <utility>

#include "art/layout.hpp"
#include "game/timers.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "paint/field_limits.hpp"
#include "paint/fit/auto_picture.hpp"
#include "paint/mural.hpp"
#include "paint/well/paint_well.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// A stroke changes a large drawing with every cell, and needs the processor more than a painting that is about to be
/// cancelled.
constexpr Milliseconds pause_before_painting{80};
constexpr Milliseconds pause_before_draft{1000};

bool has_free_colors(const Artwork& artwork) {
    return std::ranges::any_of(artwork.panels, [](const Panel& panel) {
        return std::ranges::any_of(panel.script.entries, [](const Entry& entry) { return entry.color.has_value(); });
    });
}

// The ways to paint a drawing, as jobs.

Painting paint_well_drawing(const Picture& picture, const ReportProgress& report) {
    return paint::paint_well(picture, {.on_progress = report});
}

Painting paint_conversion(const Picture& picture, bool for_well, const ReportProgress& report) {
    return paint::paint_chosen(picture, {.on_progress = report}, for_well);
}

Painting paint_field_drawing(const Picture& picture, bool free_colors, const ReportProgress& report) {
    return paint_picture(picture, {.free_colors = free_colors, .on_progress = report});
}

/// Only the panels that neither earlier mural has are searched.
Painting paint_mural_drawing(const Picture& picture, const Artwork& saved, const Artwork& last,
                             const ReportProgress& report) {
    const bool free_colors = has_free_colors(saved) || paint::needs_free_colors(picture);
    std::vector<paint::KnownPart> known;
    for (const Artwork* const mural : {&saved, &last}) {
        if (mural->panels.empty() || !mural->is_mural() || (!free_colors && has_free_colors(*mural))) continue;
        std::ranges::move(paint::parts_of(*mural), std::back_inserter(known));
    }
    return paint::paint_as_mural({picture}, {.free_colors = free_colors, .on_progress = report}, known);
}

}  // namespace

std::string only_a_mural_text() {
    return tr("A picture over {0} cells a side can only be a mural", max_well_picture_side);
}

std::string cost_text(const Artwork& artwork) {
    const std::string pieces = pieces_text(artwork.picture_length());
    if (artwork.is_well()) return tr("{0} in one well", pieces);
    return tr_n("{1} on {0} field", "{1} on {0} fields", std::ssize(artwork.panels), pieces);
}

Document::Document(Messages& messages, UserFolder folder, JobRunner& runner, OpenedFile opened)
    : messages_(messages),
      folder_(std::move(folder)),
      file_(std::move(opened)),
      drawing_(file_.picture, file_.kind ? *file_.kind : kind_for(file_.picture), file_.artwork.background),
      title_(file_.artwork.title),
      wanted_(file_.conversion ? file_.conversion->choices : ImageChoices()),
      saved_(draft()),
      as_converted_(saved_),
      converting_(runner),
      painting_(runner),
      drafts_(folder_, file_.source) {
    if (file_.conversion && file_.conversion->file.empty()) saved_ = {};
    messages_.attempt([this] { restore_draft(); });
}

void Document::restore_draft() {
    const std::optional<Draft> kept = drafts_.load();
    if (!kept) return;
    if (drafts_.file() == file_.source) {
        // The draft itself was opened, so none of it has been saved.
        saved_ = {};
        return;
    }
    // Before drafts had names, the file's name stood in for a missing title.
    if (!kept->name.empty() || !title_.empty() || kept->title != file_.name) title_ = kept->title;
    change([&](Drawing& drawing) {
        drawing.replace(kept->picture, kept->kind);
        drawing.set_background(kept->background.value_or(drawing.background()));
    });
    messages_.tell(shows(saved_) ? tr("Your unsaved title is back.")
                                 : tr("Your unsaved work is back. Undo puts it away."));
}

Draft Document::draft() const {
    const bool names_background =
        !drawing_.is_field() ||
        drawing_.background() != (file_.is_new() ? default_art_background : file_.artwork.background);
    return {title_, drawing_.picture(), drawing_.kind(),
            names_background ? std::optional(drawing_.background()) : std::nullopt, name()};
}

bool Document::shows(const Draft& other) const {
    Draft now = draft();
    now.title = other.title;
    now.name = other.name;
    return now == other;
}

void Document::change(const std::function<void(Drawing&)>& edit) {
    drawing_.begin_step();
    edit(drawing_);
    drawing_.begin_step();
}

void Document::resize(Point size) {
    if (size == drawing_.size()) return;
    paint::panel_grid(size.x, size.y);  // Throws if it is too large.
    const bool is_field = size == Point{art_field_width, art_field_rows};
    const Drawing::Kind kind = is_field ? Drawing::Kind::field : Drawing::wide_kind(size, drawing_.is_mural());
    change([&](Drawing& drawing) { drawing.resize(kind, size); });
}

void Document::switch_well_and_mural() {
    const Drawing::Kind kind = Drawing::wide_kind(drawing_.size(), !drawing_.is_mural());
    if (kind == drawing_.kind()) throw Error(only_a_mural_text());
    change([&](Drawing& drawing) { drawing.resize(kind, drawing.size()); });
}

void Document::set_title(std::string title) {
    title_ = std::move(title);
    keep_draft();
}

PaintOptions Document::paint_options() const {
    return {.free_colors = std::ssize(histogram_of(drawing_.picture())) > paint::field_colors};
}

bool Document::is_as_converted() const {
    return file_.conversion && drawing_.origin() == converted_origin_ &&
           drawing_.is_field() == (as_converted_.kind == Drawing::Kind::field) &&
           drawing_.picture() == as_converted_.picture;
}

void Document::choose(ImageChoices choices) {
    const Conversion& conversion = *file_.conversion;
    if (!choices.reads_image_as(wanted_)) {
        choices.edited.reset();
    } else if (!is_as_converted() && !converting_.is_busy() && !has_problem()) {
        if (choices.words == wanted_.words) {
            choose_for_edited(choices);
            return;
        }
        choices.edited = without_words(drawing_.picture(), conversion, drawing_.corner_of(conversion.picture.width()));
        if (drawing_.background() != conversion.chosen.background) choices.options.background = drawing_.background();
    }
    keep_draft();
    wants_new_picture_ = true;
    start_converting(choices);
}

void Document::choose_for_edited(const ImageChoices& choices) {
    if (choices.options.for_well != wanted_.options.for_well && !drawing_.is_field()) switch_well_and_mural();
    if (choices.options.background != wanted_.options.background) {
        change([&](Drawing& drawing) {
            drawing.set_background(choices.options.background.value_or(file_.conversion->chosen.background));
        });
    }
    wanted_ = choices;
}

void Document::undo() {
    const ImageChoices& shown = choices_by_origin_[converted_origin_];
    if ((converting_.is_busy() || has_problem()) && wanted_ != shown) {
        wants_new_picture_ = false;
        start_converting(shown);
    } else {
        drawing_.undo();
    }
}

void Document::start_converting(const ImageChoices& choices) {
    wanted_ = choices;
    painting_.cancel();
    outcome_.reset();
    const Conversion& now = *file_.conversion;
    converting_.start(convert, Conversion{now.file, now.image, now.choices}, choices);
}

void Document::follow_conversion() {
    if (!file_.conversion) return;
    if (drawing_.origin() != converted_origin_) {
        converted_origin_ = drawing_.origin();
        as_converted_ = {};
        wants_new_picture_ = false;
        start_converting(choices_by_origin_[converted_origin_]);
    }
    std::optional<Conversion> made = converting_.take();
    if (!made) return;
    const bool loses_edits = !wanted_.edited && (!is_as_converted() || choices_by_origin_[converted_origin_].edited);
    file_.conversion = std::move(made);
    requested_ = {};
    if (has_problem()) return;

    const Picture& picture = file_.conversion->picture;
    const Drawing fresh(picture, kind_for(picture, !wanted_.options.for_well));
    as_converted_ = {.picture = fresh.picture(), .kind = fresh.kind()};
    if (!wants_new_picture_) return;
    converted_origin_ = static_cast<int>(choices_by_origin_.size());
    choices_by_origin_.push_back(wanted_);
    change([&](Drawing& drawing) {
        drawing.replace(picture, fresh.kind());
        drawing.set_background(file_.conversion->chosen.background);
        drawing.set_origin(converted_origin_);
    });
    if (loses_edits) messages_.tell(tr("The picture was made anew, without your edits. Undo brings them back."));
}

void Document::note_changes() {
    if (shows(requested_)) return;
    const Draft before = std::exchange(requested_, draft());
    draft_due_ = draft_due_.value_or(pause_before_draft);
    const auto has_cells_of = [this](const Draft& other) {
        return requested_.kind == other.kind && requested_.picture == other.picture;
    };
    if (has_cells_of(before)) return;
    // The editor, an undo or a draft may have changed this choice.
    if (!drawing_.is_field() && !has_problem()) {
        wanted_.options.for_well = !drawing_.is_mural();
    }
    painting_.cancel();
    painting_due_.reset();
    if (is_as_converted() && has_problem()) {
        outcome_ = Outcome{.problem = file_.conversion->problem};
    } else if (!file_.artwork.panels.empty() && has_cells_of(saved_)) {
        // The script that it came with may be written by hand, or shorter than a quick search would find.
        outcome_ = Outcome{Painting{file_.artwork}};
    } else {
        outcome_.reset();
        painting_due_ = !drawing_.is_field() && !is_as_converted() ? pause_before_painting : Milliseconds();
    }
}

void Document::start_painting() {
    painting_due_.reset();
    if (drawing_.kind() == Drawing::Kind::well) {
        painting_.start(paint_well_drawing, requested_.picture);
    } else if (is_as_converted()) {
        painting_.start(paint_conversion, file_.conversion->picture, wanted_.options.for_well);
    } else if (drawing_.is_mural()) {
        painting_.start(paint_mural_drawing, requested_.picture, file_.artwork, last_painted_);
    } else {
        painting_.start(paint_field_drawing, requested_.picture, paint_options().free_colors);
    }
}

void Document::update(Milliseconds passed) {
    if (draft_due_) *draft_due_ -= passed;
    if (painting_due_) *painting_due_ -= passed;
    follow_conversion();
    if (converting_.is_busy()) return;
    if (draft_due_ && *draft_due_ <= Milliseconds::zero()) keep_draft();
    note_changes();
    if (painting_due_ && (*painting_due_ <= Milliseconds::zero() || is_busy())) start_painting();
    try {
        if (std::optional<Painting> painting = painting_.take()) {
            last_painted_ = painting->artwork;
            outcome_ = Outcome{std::move(painting)};
        }
    } catch (const std::exception& error) {
        outcome_ = Outcome{.problem = error.what()};
    }
    if (!outcome_) return;
    if (passing_wish_) promises_.push_back(std::exchange(passing_wish_, nullptr));
    for (const Use& use : std::exchange(promises_, {})) messages_.attempt([&] { use(painted()); });
}

Artwork Document::painted() const {
    if (has_failed_to_convert()) throw Error(file_.conversion->problem);
    if (cell_count(requested_.picture) == 0) throw Error(tr("Draw something first"));
    if (!outcome_->painting) throw Error(tr("The picture cannot be painted: {0}", outcome_->problem));
    Artwork artwork = file_.artwork;
    artwork.title = title_;
    artwork.background = drawing_.background();
    artwork.panels = outcome_->painting->artwork.panels;
    return artwork;
}

std::optional<Milliseconds> Document::next_update() const {
    if (converting_.is_busy()) return std::nullopt;
    if (!shows(requested_) || drawing_.origin() != converted_origin_) return Milliseconds::zero();
    // A field does not show how far its painting has come.
    const std::optional<Milliseconds> redraw =
        !outcome_ && !drawing_.is_field() ? std::optional(Milliseconds(100)) : std::nullopt;
    return earliest(earliest(painting_due_, draft_due_), redraw);
}

void Document::when_painted(Use use) {
    promises_.push_back(std::move(use));
    update({});
}

void Document::if_painted_soon(Use use) {
    passing_wish_ = std::move(use);
    update({});
}

void Document::save() {
    when_painted([this](const Artwork& artwork) { save_now(artwork, {}); });
}

void Document::save_as(const std::string& name) {
    if (name.empty()) throw Error(tr("Type a name"));
    std::filesystem::path file = typed_path(name);
    const bool is_path = file.is_absolute() || has_extension(file, ".json");
    if (!is_path) file = stem_for(name);
    if (!has_extension(file, ".json")) file += ".json";
    if (!file.is_absolute()) file = make_folder(folder_.art()) / file;
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
        throw Error(tr("{0} exists already; choose another name", text_of(file)));
    }
    check_can_save(file);
    if (!is_path) title_ = name;
    when_painted([this, file](const Artwork& artwork) { save_now(artwork, file); });
}

void Document::save_now(const Artwork& artwork, const std::filesystem::path& new_target) {
    if (!new_target.empty()) file_.target = new_target;
    file_.name = name();
    const std::filesystem::path meant_for = file_.target;
    const std::optional<std::filesystem::path> original = save_to_target(file_, artwork, folder_);
    drafts_.discard();
    drafts_ = DraftKeeper(folder_, file_.source);
    // The field shows what the script really leaves, repairs and all.
    if (drawing_.is_field() && artwork.is_one_field() && drawing_.picture() != file_.picture) {
        change([this](Drawing& drawing) { drawing.replace(file_.picture, Drawing::Kind::field); });
    }
    requested_ = saved_ = draft();
    saved_origin_ = drawing_.origin();

    std::string message = tr("Saved {0}", text_of(file_.target));
    if (!meant_for.empty() && meant_for != file_.target) {
        message = tr("Saved {0}, because {1} has been changed elsewhere", text_of(file_.target),
                     text_of(meant_for.filename()));
    }
    if (original)
        message =
            tr("Saved {0}, and kept it as it was written in {1}", text_of(file_.target), text_of(original->filename()));
    const std::vector<std::string> repairs = std::exchange(outcome_->painting->repairs, {});
    if (!repairs.empty()) {
        message = tr_n("{1}. It needed {0} repair, which Undo takes back: {2}",
                       "{1}. It needed {0} repairs, which Undo takes back: {2}", std::ssize(repairs), message,
                       repairs.front());
    }
    messages_.tell(message);
}

bool Document::has_unsaved_work() const {
    if (is_saved()) return false;
    if (!is_as_converted()) return true;
    if (cell_count(drawing_.picture()) == 0) return false;
    // A picture that is just what an image's file gives can be had again, so looking at one leaves no draft.
    return file_.conversion->file.empty() || wanted_.hold_work() || title_ != saved_.title ||
           drawing_.background() != file_.conversion->chosen.background;
}

std::optional<std::filesystem::path> Document::keep_draft() {
    draft_due_.reset();
    const bool is_written = messages_.attempt([&] {
        if (is_saved() && drawing_.origin() == saved_origin_) drafts_.discard();
        // Otherwise any draft stays, since it holds edits that a new conversion has replaced.
        if (!has_unsaved_work()) return;
        if (const auto other = drafts_.keep(draft())) {
            messages_.complain({tr("Another window's draft was moved to {0}", text_of(*other))});
        }
    });
    return is_written && drafts_.has_draft() ? std::optional(drafts_.file()) : std::nullopt;
}

bool Document::may_be_left() {
    if (keep_draft() || !has_unsaved_work() || std::exchange(warned_of_losing_, draft()) == draft()) return true;
    messages_.complain(
        {tr("Your work could not be kept as a draft ({0}). Save it, or leave again to lose it.", messages_.shown())});
    return false;
}

}  // namespace tetris::ui
