#pragma once

#include <optional>

#include "art/drawing.hpp"
#include "core/grid_geometry.hpp"

namespace tetris::ui {

/// A rectangle of a drawing. Once moved or pasted it floats: what it passes over comes back, and all that happens to
/// it until it is put down is one step of undo.
class Selection {
public:
    explicit Selection(Drawing& drawing) : drawing_(drawing) {}

    /// Takes the part of `box` that lies on the drawing.
    void select(Bounds box);
    void select_all() { select({{}, drawing_.size().x, drawing_.size().y}); }
    void put_down();

    // Each of these does nothing if nothing is selected.
    void move_by(Point step);
    void flip_left_right();
    void flip_top_bottom();
    void erase();
    void copy();

    /// Floats a picture as near to `centre` as it can lie whole. The drawing grows if it must; throws `Error` if it
    /// would then be too large for a mural.
    void place(const Picture& picture, Point centre);
    /// Places what was copied, if anything was.
    void paste(Point centre);

    [[nodiscard]] const std::optional<Bounds>& box() const { return box_; }
    [[nodiscard]] bool contains(Point cell) const;
    [[nodiscard]] bool can_paste() const { return copied_.has_value(); }

private:
    struct Floating {
        Grid<Drawing::Ink> cells;
        Grid<Drawing::Ink> beneath;
    };

    /// Returns whether anything is selected.
    bool lift();
    [[nodiscard]] Grid<Drawing::Ink> merged() const;

    Drawing& drawing_;
    std::optional<Bounds> box_;
    std::optional<Floating> floating_;
    std::optional<Picture> copied_;
};

}  // namespace tetris::ui
