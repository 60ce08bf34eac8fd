#include "ui/editor/editor_work.hpp"

#include "art/measure.hpp"
#include "io/system/file_names.hpp"
#include "io/text.hpp"
#include "paint/field_limits.hpp"

namespace tetris::ui {

EditorWork::EditorWork(App& app, Document document)
    : app_(app),
      document_(std::move(document)),
      drawing_(document_.picture),
      title_(document_.artwork.title),
      saved_(draft()) {
    app_.attempt([this] { restore_draft(); });
}

void EditorWork::restore_draft() {
    const std::optional<Draft> kept = load_draft(document_.source);
    if (!kept) return;
    title_ = kept->title;
    drawing_.replace(kept->picture);
    app_.tell(kept->picture == saved_.picture ? "Your unsaved title is back."
                                              : "Your unsaved work is back. Ctrl+Z puts it away.");
}

void EditorWork::set_title(std::string title) {
    title_ = std::move(title);
    keep_draft();
}

PaintOptions EditorWork::paint_options() const {
    return {.free_colors = std::ssize(histogram_of(drawing_.picture())) > paint::field_colors};
}

void EditorWork::repaint_if_changed() {
    if (drawing_.picture() == requested_) return;
    requested_ = drawing_.picture();
    draft_due_ = draft_due_.value_or(Milliseconds(1000));
    if (!document_.artwork.panels.empty() && requested_ == document_.picture) {
        // The script that it came with may be written by hand, or shorter than a quick search would find.
        outcome_ = Outcome{Painting{document_.artwork}};
        return;
    }
    outcome_.reset();
    painter_.request(requested_, paint_options());
}

void EditorWork::update(Milliseconds passed) {
    if (draft_due_) *draft_due_ -= passed;
    if (draft_due_ && *draft_due_ <= Milliseconds::zero()) keep_draft();
    repaint_if_changed();
    if (!outcome_) outcome_ = painter_.take_outcome();
    if (!outcome_ || !waiting_) return;

    const auto use = std::exchange(waiting_, nullptr);
    app_.attempt([&] {
        if (cell_count(requested_) == 0) throw Error("Draw something first");
        if (!outcome_->painting) throw Error("The picture cannot be painted: " + outcome_->problem);
        Artwork artwork = document_.artwork;
        artwork.title = title_;
        artwork.panels = outcome_->painting->artwork.panels;
        use(artwork);
    });
}

std::optional<Milliseconds> EditorWork::next_update() const {
    if (drawing_.picture() != requested_) return Milliseconds::zero();
    return outcome_ ? draft_due_ : Milliseconds(40);
}

void EditorWork::when_painted(std::function<void(const Artwork&)> use) {
    waiting_ = std::move(use);
    update({});
}

void EditorWork::save() {
    when_painted([this](const Artwork& artwork) {
        save_document(document_, artwork);
        // The field shows what the script really leaves, repairs and all.
        const std::vector<std::string> repairs = std::exchange(outcome_.value().painting.value().repairs, {});
        drawing_.replace(document_.picture);
        saved_ = draft();
        requested_ = saved_.picture;
        const std::string repaired = repairs.empty() ? ""
                                                     : ". It needed " + counted(std::ssize(repairs), "repair") +
                                                           ", which Ctrl+Z takes back: " + repairs.front();
        app_.tell("Saved " + text_of(document_.target) + repaired);
    });
}

std::optional<std::filesystem::path> EditorWork::keep_draft() {
    draft_due_.reset();
    std::optional<std::filesystem::path> file;
    app_.attempt([&] {
        if (is_saved()) {
            remove_draft(document_.source);
        } else {
            file = save_draft(document_.source, draft());
        }
    });
    return file;
}

}  // namespace tetris::ui
