#pragma once

#include <bit>
#include <cstdint>

#include "tetris/art/script.hpp"

// The search looks at a *window* of six rows at a time, so that a set of their cells is a bitboard of one machine word,
// and all 60 places of a shape can be tested with a few shifts.

namespace tetris::paint {

/// Bit `10 * y + x` is the cell (x, y) of the window.
using Bits = std::uint64_t;

inline constexpr int row_bits = art_field_width;
inline constexpr int window_rows = 6;
inline constexpr Bits whole_row = (Bits{1} << row_bits) - 1;

constexpr Bits rows_below(int y) { return (Bits{1} << (row_bits * y)) - 1; }
inline constexpr Bits whole_window = rows_below(window_rows);
inline constexpr Bits first_column = whole_window / whole_row;
constexpr Bits column(int x) { return first_column << x; }

/// The cells that lie so many rows over the given ones.
constexpr Bits above(Bits bits, int rows = 1) { return bits << (row_bits * rows); }
constexpr Bits below(Bits bits, int rows = 1) { return bits >> (row_bits * rows); }
/// The last column wraps round into the first column of the next row.
constexpr Bits right_of(Bits bits) { return bits << 1U; }

constexpr int row_of(Bits bits, int y) { return static_cast<int>(bits >> (row_bits * y) & whole_row); }
constexpr Bits in_row(Bits row, int y) { return row << (row_bits * y); }
constexpr int bit_at(Bits bits, int index) { return static_cast<int>(bits >> index & 1U); }
/// The number of rows up to and including the highest cell.
constexpr int height_of(Bits bits) { return (64 - std::countl_zero(bits) + row_bits - 1) / row_bits; }

/// The cells and everything under them.
constexpr Bits shadow_of(Bits bits) {
    bits |= below(bits);
    bits |= below(bits, 2);
    return bits | below(bits, 4);
}

}  // namespace tetris::paint
