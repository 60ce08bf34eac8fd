#pragma once

#include <cstdint>

#include "tetris/art/script.hpp"
#include "tetris/core/grid.hpp"

namespace tetris::paint {

/// A bit for each tetromino.
using PieceSet = std::uint8_t;
inline constexpr PieceSet any_piece = 0x7F;
inline constexpr int piece_set_count = any_piece + 1;

constexpr PieceSet only(Tetromino type) { return static_cast<PieceSet>(1U << (number_of(type) - 1)); }

/// What the picture asks of one cell.
struct TargetCell {
    std::uint8_t color = 0;  ///< Numbered from 1; 0 must stay empty.
    PieceSet pieces = 0;     ///< The pieces that may leave it.

    bool operator==(const TargetCell&) const = default;
};

/// What the search must leave on the field: ten cells wide, each row with one to nine of them wanted.
struct Target {
    Grid<TargetCell> cells;
    /// Each piece takes its own colour, so the cells that it leaves must agree with each other.
    bool free_colors = false;
    /// The moves must be possible in a modern game as well as in a script.
    bool is_modern = false;

    [[nodiscard]] int rows() const { return cells.height(); }
    /// 0 for an empty cell and for anything outside.
    [[nodiscard]] int color_at(Point at) const { return cells.contains(at) ? cells[at].color : 0; }
};

}  // namespace tetris::paint
