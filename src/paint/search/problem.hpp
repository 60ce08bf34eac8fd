#pragma once

#include <bit>
#include <cassert>
#include <vector>

#include "paint/search/bits.hpp"
#include "paint/search/target.hpp"

namespace tetris::paint {

/// A field in the middle of painting. Its lowest `base` rows are finished rows of the picture, and need not be stored.
/// Each row of the window above them is either *kept*, to become the picture's next row, or *scaffold*, which must fill
/// up and clear.
struct State {
    Bits cells = 0;
    std::uint8_t base = 0;
    std::uint8_t kept = 0;  ///< Bit y is set if row y of the window is kept.

    [[nodiscard]] bool is_kept(int y) const { return bit_at(kept, y) != 0; }
    /// The first row of the picture that no piece has touched.
    [[nodiscard]] int next_row() const { return base + std::popcount(kept); }
    [[nodiscard]] std::uint64_t hash() const {
        // Multiplying by large odd numbers spreads each bit over the word.
        const std::uint64_t mixed = (cells ^ cells >> 29U) * 0x9E3779B97F4A7C15U;
        return (mixed ^ mixed >> 32U) + (std::uint64_t{base} << 8U | kept) * 0xD6E8FEB86659FD93U;
    }
    bool operator==(const State&) const = default;
};

/// The picture as it lies in a window with some base and kept rows.
struct PictureView {
    Bits kept_rows = 0;
    Bits wanted = 0;
    Bits same_as_left = 0;       ///< Wanted cells with the colour of their left neighbour.
    Bits same_as_above = 0;      ///< Wanted cells under a kept cell of their colour.
    PerTetromino<Bits> allowed;  ///< Where each piece may lie: its wanted cells, and all rows that are not kept.

    /// Every cell that must end up filled: all but the blanks of kept rows.
    [[nodiscard]] Bits to_fill() const { return wanted | ~kept_rows; }
};

/// A target, laid out for quick look-ups.
class Problem {
public:
    explicit Problem(Target target);

    [[nodiscard]] const Target& target() const { return target_; }
    /// `kept` has a bit for each kept row, as in a state.
    [[nodiscard]] const PictureView& view(int base, int kept) const {
        assert(base >= 0 && base <= target_.rows() && kept >= 0 && kept < 1 << window_rows);
        return views_[base << window_rows | kept];
    }
    [[nodiscard]] const PictureView& view(const State& state) const { return view(state.base, state.kept); }
    /// The wanted cells of a row of the picture.
    [[nodiscard]] Bits wanted_in_row(int y) const { return view(y, 1).wanted; }
    /// What a row of the picture stands on.
    [[nodiscard]] Bits under_row(int y) const { return y == 0 ? whole_row : wanted_in_row(y - 1); }
    /// The cells of the window that have something directly under them.
    [[nodiscard]] Bits supported_cells(const State& state) const { return above(state.cells) | under_row(state.base); }
    /// The cell of the picture that a bit in a kept row stands for.
    [[nodiscard]] const TargetCell& target_cell_at(const State& state, int bit) const {
        assert(state.is_kept(bit / row_bits));
        const unsigned kept_below = state.kept & ((1U << (bit / row_bits)) - 1);
        return target_.cells[{bit % row_bits, state.base + std::popcount(kept_below)}];
    }
    /// With free colours a piece has just one colour, so its cells in kept rows must all want the same.
    [[nodiscard]] bool one_piece_may_leave(const State& state, Bits piece) const {
        if (!target_.free_colors) return true;
        const std::uint8_t color = first_color(state, piece);
        for (; piece != 0; piece &= piece - 1) {
            if (const std::uint8_t next = first_color(state, piece); next != 0 && next != color) return false;
        }
        return true;
    }
    /// The colour of the first of the cells that lies in a kept row, or 0.
    [[nodiscard]] std::uint8_t first_color(const State& state, Bits cells) const {
        cells &= view(state).kept_rows;
        return cells == 0 ? 0 : target_cell_at(state, std::countr_zero(cells)).color;
    }
    /// A hash that ignores the cells of the scaffold.
    [[nodiscard]] std::uint64_t painted_hash(const State& state) const {
        return State{state.cells & view(state).kept_rows, state.base, state.kept}.hash();
    }
    [[nodiscard]] bool is_solved(const State& state) const { return state.base == target_.rows() && state.cells == 0; }
    /// Asserts what holds for every state between two moves.
    void assert_sound(const State& state) const;

private:
    Target target_;
    std::vector<PictureView> views_;
};

// In the header, so that without asserts not even a call is left.
inline void Problem::assert_sound([[maybe_unused]] const State& state) const {
#ifndef NDEBUG
    const int height = height_of(state.cells);
    assert(height <= window_rows && state.base + height <= art_field_rows);
    assert(state.kept >> height == 0 && "a row has no label until a piece touches it");
    assert(state.next_row() <= target_.rows());
    for (int y = 0; y < height; ++y) assert(row_of(state.cells, y) != 0 && row_of(state.cells, y) != whole_row);

    const PictureView& picture = view(state);
    const Bits needed = picture.to_fill() & ~state.cells;
    assert((state.cells & ~picture.to_fill()) == 0 && "blanks stay empty");
    assert((shadow_of(state.cells & picture.kept_rows) & needed) == 0 &&
           "a painted cell covers nothing that is needed");
    assert(row_of(needed, 0) != 0 && "a finished row at the bottom joins the base");
#endif
}

}  // namespace tetris::paint
