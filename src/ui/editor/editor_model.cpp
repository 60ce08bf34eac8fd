#include "ui/editor/editor_model.hpp"

#include <utility>

#include "art/measure.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "paint/field_limits.hpp"
#include "paint/mural.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {

EditorModel::EditorModel(Messages& messages, UserFolder folder, Document document)
    : messages_(messages),
      folder_(std::move(folder)),
      document_(settled(std::move(document))),
      drawing_(document_.picture, *document_.kind, document_.artwork.background),
      title_(document_.artwork.title),
      saved_(draft()),
      drafts_(folder_, document_.source),
      painter_(document_.artwork) {
    messages_.attempt([this] { restore_draft(); });
}

void EditorModel::restore_draft() {
    const std::optional<Draft> kept = drafts_.load();
    if (!kept) return;
    if (drafts_.file() == document_.source) {
        // The draft itself was opened, so none of it has been saved.
        saved_ = {};
        return;
    }
    title_ = kept->title;
    change([&](Drawing& drawing) {
        drawing.replace(kept->picture, kept->is_mural ? Drawing::Kind::mural : Drawing::Kind::field);
        drawing.set_background(kept->background.value_or(drawing.background()));
    });
    messages_.tell(shows(saved_) ? tr("Your unsaved title is back.")
                                 : tr("Your unsaved work is back. Ctrl+Z puts it away."));
}

Draft EditorModel::draft() const {
    const bool names_background =
        drawing_.is_mural() ||
        drawing_.background() != (document_.is_new() ? default_art_background : document_.artwork.background);
    return {title_, drawing_.picture(), drawing_.is_mural(),
            names_background ? std::optional(drawing_.background()) : std::nullopt};
}

bool EditorModel::shows(const Draft& other) const {
    Draft now = draft();
    now.title = other.title;
    return now == other;
}

void EditorModel::change(const std::function<void(Drawing&)>& edit) {
    drawing_.begin_step();
    edit(drawing_);
    drawing_.begin_step();
}

void EditorModel::resize(Point size) {
    if (size == drawing_.size()) return;
    paint::panel_grid(size.x, size.y);  // Throws if it is too large.
    const bool is_field = size == Point{art_field_width, art_field_rows};
    change([&](Drawing& drawing) { drawing.resize(is_field ? Drawing::Kind::field : Drawing::Kind::mural, size); });
}

void EditorModel::set_title(std::string title) {
    title_ = std::move(title);
    keep_draft();
}

PaintOptions EditorModel::paint_options() const {
    return {.free_colors = std::ssize(histogram_of(drawing_.picture())) > paint::field_colors};
}

void EditorModel::repaint_if_changed() {
    if (shows(requested_)) return;
    const Draft before = std::exchange(requested_, draft());
    draft_due_ = draft_due_.value_or(Milliseconds(1000));
    const auto has_cells_of = [this](const Draft& other) {
        return requested_.is_mural == other.is_mural && requested_.picture == other.picture;
    };
    if (has_cells_of(before)) return;
    if (!document_.artwork.panels.empty() && has_cells_of(saved_)) {
        // The script that it came with may be written by hand, or shorter than a quick search would find.
        painter_.cancel();
        outcome_ = Outcome{Painting{document_.artwork}};
        return;
    }
    outcome_.reset();
    if (drawing_.is_mural()) {
        painter_.request_mural(requested_.picture);
    } else {
        painter_.request(requested_.picture, paint_options());
    }
}

void EditorModel::update(Milliseconds passed) {
    if (draft_due_) *draft_due_ -= passed;
    if (draft_due_ && *draft_due_ <= Milliseconds::zero()) keep_draft();
    repaint_if_changed();
    if (!outcome_) outcome_ = painter_.take_outcome();
    if (!outcome_) return;
    if (std::exchange(wants_save_, false)) messages_.attempt([this] { save_now(); });
    if (const auto use = std::exchange(waiting_, nullptr)) messages_.attempt([&] { use(painted()); });
}

Artwork EditorModel::painted() const {
    if (cell_count(requested_.picture) == 0) throw Error(tr("Draw something first"));
    if (!outcome_->painting) throw Error(tr("The picture cannot be painted: {0}", outcome_->problem));
    Artwork artwork = document_.artwork;
    artwork.title = title_;
    artwork.background = drawing_.background();
    artwork.panels = outcome_->painting->artwork.panels;
    return artwork;
}

std::optional<Milliseconds> EditorModel::next_update() const {
    if (!shows(requested_)) return Milliseconds::zero();
    return outcome_ ? draft_due_ : Milliseconds(drawing_.is_mural() ? 100 : 40);
}

void EditorModel::when_painted(std::function<void(const Artwork&)> use) {
    waiting_ = std::move(use);
    update({});
}

void EditorModel::save() {
    wants_save_ = true;
    update({});
}

void EditorModel::save_as(const std::string& name) {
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
    new_target_ = file;
    save();
}

void EditorModel::finish_saving() {
    if (!wants_save_) return;
    waiting_ = nullptr;
    repaint_if_changed();
    if (!outcome_) outcome_ = painter_.wait_for_outcome();
    update({});
}

void EditorModel::save_now() {
    const std::filesystem::path meant_for = std::exchange(new_target_, std::nullopt).value_or(document_.target);
    const Artwork artwork = painted();
    document_.target = meant_for;
    const std::optional<std::filesystem::path> original = save_document(document_, artwork, folder_);
    drafts_.discard();
    drafts_ = DraftKeeper(folder_, document_.source);
    // The field shows what the script really leaves, repairs and all.
    if (!drawing_.is_mural() && drawing_.picture() != document_.picture) {
        change([this](Drawing& drawing) { drawing.replace(document_.picture, Drawing::Kind::field); });
    }
    requested_ = saved_ = draft();

    std::string message = tr("Saved {0}", text_of(document_.target));
    if (!meant_for.empty() && meant_for != document_.target) {
        message = tr("Saved {0}, because {1} has been changed elsewhere", text_of(document_.target),
                     text_of(meant_for.filename()));
    }
    if (original)
        message = tr("Saved {0}, and kept it as it was written in {1}", text_of(document_.target),
                     text_of(original->filename()));
    const std::vector<std::string> repairs = std::exchange(outcome_->painting->repairs, {});
    if (!repairs.empty()) {
        message = tr_n("{1}. It needed {0} repair, which Ctrl+Z takes back: {2}",
                       "{1}. It needed {0} repairs, which Ctrl+Z takes back: {2}", std::ssize(repairs), message,
                       repairs.front());
    }
    messages_.tell(message);
}

std::optional<std::filesystem::path> EditorModel::keep_draft() {
    draft_due_.reset();
    std::optional<std::filesystem::path> file;
    messages_.attempt([&] {
        if (is_saved()) {
            drafts_.discard();
            return;
        }
        if (const auto other = drafts_.keep(draft())) {
            messages_.complain({tr("Another window's draft was moved to {0}", text_of(*other))});
        }
        file = drafts_.file();
    });
    return file;
}

bool EditorModel::may_be_left() {
    finish_saving();
    if (is_saved() || keep_draft() || std::exchange(warned_of_losing_, draft()) == draft()) return true;
    messages_.complain(
        {tr("Your work could not be kept as a draft ({0}). Save it, or leave again to lose it.", messages_.shown())});
    return false;
}

}  // namespace tetris::ui
