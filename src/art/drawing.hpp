#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris {

/// A field being drawn on, with undo and redo. Cells point into the palette, so changing a colour recolours them.
class Drawing {
public:
    /// An index into the palette, or empty for no cell.
    using Ink = std::optional<std::uint8_t>;

    /// Takes the lower left 10 by 22 cells.
    explicit Drawing(const Picture& picture = {});

    /// What follows, up to the next call, is undone as one.
    void begin_step() { step_is_new_ = true; }
    void draw_line(Point from, Point to, Ink ink);
    /// From below the top four rows it stays below them, since a picture should leave them free.
    void flood(Point from, Ink ink);
    void set_color(std::size_t index, Color color);
    /// A step of its own.
    void replace(const Picture& picture);
    void undo() { move_between(undo_, redo_); }
    void redo() { move_between(redo_, undo_); }

    [[nodiscard]] bool contains(Point at) const { return now_.cells.contains(at); }
    [[nodiscard]] Ink ink_at(Point at) const { return now_.cells[at]; }
    [[nodiscard]] const std::vector<Color>& palette() const { return now_.palette; }
    [[nodiscard]] Picture picture() const;

private:
    struct State {
        Grid<Ink> cells{art_field_width, art_field_rows};
        std::vector<Color> palette;

        bool operator==(const State&) const = default;
    };

    static State state_of(const Picture& picture, std::vector<Color> spare_colors);
    void become(State next);
    void move_between(std::deque<State>& from, std::deque<State>& to);

    State now_;
    std::deque<State> undo_;
    std::deque<State> redo_;
    bool step_is_new_ = true;
};

}  // namespace tetris
