#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris {

/// A picture being drawn, with undo and redo. Cells point into the palette, so changing a colour recolours them.
class Drawing {
public:
    /// An index into the palette, or empty for no cell.
    using Ink = std::optional<std::uint32_t>;
    /// A field is 10 by 22 cells, and not every picture can exist on it. Any can in a well or a mural, which differ
    /// only in how they are painted and in how large they may be.
    enum class Kind : std::uint8_t { field, mural, well };

    /// For a picture that is not to be on a field: a well, unless a mural is wanted or it is too large for a well.
    static Kind wide_kind(Point size, bool wants_mural = false);

    /// On a field, the picture goes where `corner_of` says.
    explicit Drawing(const Picture& picture = {}, Kind kind = Kind::field, Color background = default_art_background);

    /// What follows, up to the next call, is undone as one.
    void begin_step();
    /// Takes back what has been done since `begin_step`, so that a shape can be drawn anew as it is dragged.
    void rewind_step();
    void undo() { move_between(undo_, redo_); }
    void redo() { move_between(redo_, undo_); }

    /// Places outside the drawing are left out.
    void draw(std::span<const Point> places, Ink ink);
    /// From below a field's top four rows it stays below them, since a picture should leave them free.
    void flood(Point from, Ink ink);
    /// They must have the drawing's size.
    void set_cells(Grid<Ink> cells);
    void set_color(std::size_t index, Color color);
    /// Returns its index.
    std::size_t add_color(Color color);
    /// Adds the colours that the palette lacks.
    Grid<Ink> inks_for(const Picture& picture);
    void set_background(Color color);
    /// What is drawn stays on the floor and in the middle. A field has its own size, whatever `size` is.
    void resize(Kind kind, Point size);
    void replace(const Picture& picture, Kind kind);

    /// A number that undo and redo bring back with the cells, so that the owner can tell what they were made from.
    void set_origin(int origin) { changing().origin = origin; }
    [[nodiscard]] int origin() const { return now_.origin; }

    /// Where the lower left cell of a picture of this width lies, however often the drawing has been resized since.
    [[nodiscard]] Point corner_of(int width) const;
    [[nodiscard]] Kind kind() const { return now_.kind; }
    [[nodiscard]] bool is_field() const { return now_.kind == Kind::field; }
    [[nodiscard]] bool is_mural() const { return now_.kind == Kind::mural; }
    [[nodiscard]] Point size() const { return {now_.cells.width(), now_.cells.height()}; }
    [[nodiscard]] bool contains(Point at) const { return now_.cells.contains(at); }
    [[nodiscard]] Ink ink_at(Point at) const { return now_.cells[at]; }
    [[nodiscard]] const Grid<Ink>& cells() const { return now_.cells; }
    [[nodiscard]] const std::vector<Color>& palette() const { return now_.palette; }
    [[nodiscard]] Color background() const { return now_.background; }
    /// Good until the next change.
    [[nodiscard]] const Picture& picture() const;
    [[nodiscard]] Picture colors_of(const Grid<Ink>& inks) const;
    /// The cells and colours that undo and redo hold between them.
    [[nodiscard]] std::size_t history_size() const;

private:
    struct State {
        Grid<Ink> cells;
        std::vector<Color> palette;
        Kind kind = Kind::field;
        Color background;
        int origin = 0;

        bool operator==(const State&) const = default;
    };
    /// Leads from one state to another. It holds only the rectangle of cells that differs, and no palette if that is
    /// the same, so that a dot on a large mural costs a dot.
    struct Patch {
        State part;
        Point corner;
        Point size;
    };

    static Patch patch_between(const State& from, const State& to);
    /// Every change goes through this, which remembers how the step began.
    State& changing();
    void move_between(std::deque<Patch>& from, std::deque<Patch>& to);

    State now_;
    mutable std::optional<Picture> picture_;  ///< Of `now_`, since every frame asks for it several times.
    std::optional<State> before_step_;
    std::deque<Patch> undo_;
    std::deque<Patch> redo_;
};

}  // namespace tetris
