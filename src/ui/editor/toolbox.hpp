#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

enum class Tool : std::uint8_t {
    pencil,
    eraser,
    fill,
    picker,
    line,
    rectangle,
    filled_rectangle,
    ellipse,
    filled_ellipse,
    select,
    hand,  ///< Moves the view, and so does nothing here.
};

/// What is held down while a tool is used.
struct Grip {
    bool shift = false;
    bool alt = false;
    bool erases = false;  ///< The right button, or Delete.
};

/// What the tools do to a drawing. It knows only of cells, so the mouse and the keyboard use it alike.
class Toolbox {
public:
    explicit Toolbox(Drawing& drawing) : drawing_(drawing), selection_(drawing) {}

    /// Begins a stroke, or takes the one that is going on to `cell`. Each is one step of undo.
    void stroke_to(Point cell, Grip grip = {});
    /// Shift has gone down or up in the middle of a stroke.
    void set_shift(bool shift);
    void end_stroke();
    /// Takes back the stroke that is going on, and ignores the rest of it.
    void cancel_stroke();
    /// Ends the stroke and the selection. Call it before changing the drawing in any other way.
    void finish();

    void choose(Tool tool);
    /// Also goes back to the pencil from a tool that has no use for a colour.
    void choose_color(std::size_t index);

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] std::size_t color_index() const;
    [[nodiscard]] Color color() const { return drawing_.palette()[color_index()]; }
    [[nodiscard]] bool is_stroking() const { return stroke_.has_value(); }
    Selection& selection() { return selection_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }

    bool mirrors_left_right = false;
    bool mirrors_top_bottom = false;

private:
    struct Stroke {
        Tool tool = Tool::pencil;
        Drawing::Ink ink;
        Point start;
        Point end;
        bool moves_selection = false;
    };

    void begin_stroke(Point cell, Grip grip);
    void draw_figure(Point to, bool regular);
    void drag_selection(Point to);
    [[nodiscard]] std::vector<Point> with_mirror_images(std::vector<Point> cells) const;

    Drawing& drawing_;
    Selection selection_;
    Tool tool_ = Tool::pencil;
    std::size_t color_ = 0;
    std::optional<Stroke> stroke_;
    std::optional<Point> last_drawn_;  ///< Where a line drawn with Shift begins.
};

/// Whether the tool drags out a line, a rectangle or an ellipse.
constexpr bool draws_figure(Tool tool) { return tool >= Tool::line && tool <= Tool::filled_ellipse; }

}  // namespace tetris::ui
