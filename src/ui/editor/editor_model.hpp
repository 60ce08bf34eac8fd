#pragma once

#include <functional>

#include "art/drawing.hpp"
#include "io/drafts.hpp"
#include "io/system/folders.hpp"
#include "paint/background_painter.hpp"
#include "ui/messages.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

/// What goes on behind the editor's screen: painting the drawing as it changes, saving it, and keeping a draft.
class EditorModel {
public:
    using Outcome = paint::BackgroundPainter::Outcome;

    EditorModel(Messages& messages, UserFolder folder, Document document);

    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    void set_title(std::string title);
    /// Makes a change as one step of undo.
    void change(const std::function<void(Drawing&)>& edit);
    /// 10 by 22 is a field, and any other size a mural. Throws `Error` if that would be too large.
    void resize(Point size);
    /// Calls `use` as soon as the present drawing is painted, with its title and background.
    void when_painted(std::function<void(const Artwork&)> use);
    /// Likewise waits for the painting, without blocking.
    void save();
    /// Saves under a new title in the user's art folder, or else to a typed path, and leaves the old file as it is.
    /// Throws `Error` if that would replace a file.
    void save_as(const std::string& name);
    /// Blocks until a save that is waiting has been made.
    void finish_saving();
    /// Writes the draft now, if there is unsaved work. Returns its file.
    std::optional<std::filesystem::path> keep_draft();

    /// Finishes saving. If unsaved work cannot be kept as a draft, says so and refuses, once for each state of it.
    bool may_be_left();

    Drawing& drawing() { return drawing_; }
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] bool is_saved() const { return draft() == saved_; }
    /// Empty while painting.
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    /// A guess from 0 to 1 at how much of the painting is done.
    [[nodiscard]] double progress() const { return painter_.progress(); }
    /// Past six colours, each piece is given its own.
    [[nodiscard]] PaintOptions paint_options() const;

private:
    [[nodiscard]] Draft draft() const;
    [[nodiscard]] bool shows(const Draft& other) const;
    void restore_draft();
    void repaint_if_changed();
    /// Throws `Error` if the painting has failed.
    [[nodiscard]] Artwork painted() const;
    void save_now();

    Messages& messages_;
    UserFolder folder_;
    Document document_;
    Drawing drawing_;
    std::string title_;
    Draft saved_;
    Draft requested_;  ///< What the outcome is for.
    std::optional<Outcome> outcome_;
    std::function<void(const Artwork&)> waiting_;
    bool wants_save_ = false;
    std::optional<std::filesystem::path> new_target_;  ///< For that save, in place of the document's.
    DraftKeeper drafts_;
    std::optional<Draft> warned_of_losing_;
    std::optional<Milliseconds> draft_due_;
    paint::BackgroundPainter painter_;
};

}  // namespace tetris::ui
