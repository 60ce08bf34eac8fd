#pragma once

#include "art/drawing.hpp"
#include "paint/background_painter.hpp"
#include "ui/app.hpp"
#include "ui/editor/document.hpp"

namespace tetris::ui {

/// What goes on behind the editor's screen: painting the drawing as it changes, saving it, and keeping a draft.
class EditorWork {
public:
    EditorWork(App& app, Document document);

    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;
    /// Calls `use` as soon as the present drawing is painted, with its title and background.
    void when_painted(std::function<void(const Artwork&)> use);
    void save();
    /// Writes the draft now, if there is unsaved work. Returns its file.
    std::optional<std::filesystem::path> keep_draft();

    Drawing& drawing() { return drawing_; }
    Document& document() { return document_; }
    [[nodiscard]] bool is_saved() const { return drawing_.picture() == saved_; }
    /// Empty while painting.
    [[nodiscard]] const std::optional<paint::BackgroundPainter::Outcome>& outcome() const { return outcome_; }
    /// Past six colours, each piece is given its own.
    [[nodiscard]] PaintOptions paint_options() const;

private:
    void repaint_if_changed();

    App& app_;
    Document document_;
    Drawing drawing_;
    Picture saved_;
    Picture requested_;
    std::optional<paint::BackgroundPainter::Outcome> outcome_;
    std::function<void(const Artwork&)> waiting_;
    std::optional<Milliseconds> draft_due_;
    paint::BackgroundPainter painter_;
};

}  // namespace tetris::ui
