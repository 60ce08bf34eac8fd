#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "tetris/core/color.hpp"
#include "tetris/core/grid.hpp"
#include "tetris/core/tetromino.hpp"

namespace tetris {

/// Bit y is set for each row y in the set.
using RowSet = std::uint64_t;

/// Which cells of a field are filled, a bit each. Cheap to copy, so that a bot can try thousands of moves.
class Stack {
public:
    using Row = std::uint32_t;  ///< Bit x is column x.
    static constexpr int max_width = 32;
    static constexpr int max_rows = 60;

    /// Throws `Error` for a size past those limits.
    Stack(int width, int rows);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int rows() const { return rows_; }
    /// The number of rows up to and including the highest filled cell.
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Row row(int y) const { return bits_[y]; }
    [[nodiscard]] Row full_row() const { return ~Row{0} >> (max_width - width_); }

    /// Walls, floor and ceiling count as filled.
    [[nodiscard]] bool filled(Point at) const {
        return at.x < 0 || at.x >= width_ || at.y < 0 || at.y >= rows_ || (bits_[at.y] >> at.x & 1U) != 0;
    }
    [[nodiscard]] bool fits(const Cells& cells) const {
        return !filled(cells[0]) && !filled(cells[1]) && !filled(cells[2]) && !filled(cells[3]);
    }
    /// How many rows cells that fit can fall.
    [[nodiscard]] int drop_distance(const Cells& cells) const;

    void fill(Point at);
    /// Fills the cells, removes the rows that they complete, and returns those rows.
    RowSet lock(const Cells& cells);

    bool operator==(const Stack&) const = default;

private:
    int width_;
    int rows_;
    int height_ = 0;
    std::array<Row, max_rows> bits_{};
};

/// What a piece leaves in a cell.
struct Block {
    Tetromino type = Tetromino::I;
    std::optional<Color> own_color;  ///< Takes the place of the palette's colour.

    [[nodiscard]] Color color(const Palette& palette) const { return own_color.value_or(palette[type]); }
    bool operator==(const Block&) const = default;
};

/// A `Stack` that remembers which piece left each cell.
class Playfield {
public:
    Playfield(int width, int rows) : stack_(width, rows), blocks_(width, rows) {}

    [[nodiscard]] const Stack& stack() const { return stack_; }
    [[nodiscard]] const Grid<std::optional<Block>>& blocks() const { return blocks_; }

    /// In place of any block that is there.
    void fill(Point at, Block block);
    /// As `Stack::lock`.
    RowSet lock(const Cells& cells, Block block);

    bool operator==(const Playfield&) const = default;

private:
    Stack stack_;
    Grid<std::optional<Block>> blocks_;
};

}  // namespace tetris
