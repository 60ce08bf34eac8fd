#pragma once

#include "paint/search/features.hpp"
#include "paint/search/problem.hpp"

namespace tetris::paint {

/// A state's cells, sorted into the sets that features.hpp explains.
struct WindowCells {
    const Problem& problem;
    State state;
    const PictureView& view;
    int height;
    Bits shadow;  ///< The filled cells and all under them, where no drop can go.
    Bits unpainted;
    Bits gaps;
    Bits blanks;
    Bits buried;     ///< All cells of the rows that have a kept row over them.
    Bits supported;  ///< Cells with something directly under them.

    WindowCells(const Problem& of_problem, const State& of_state)
        : problem(of_problem),
          state(of_state),
          view(problem.view(state)),
          height(height_of(state.cells)),
          shadow(shadow_of(state.cells)),
          unpainted(view.wanted & ~state.cells),
          gaps(rows_below(height) & ~view.kept_rows & ~state.cells),
          blanks(view.kept_rows & ~view.wanted),
          buried(below(shadow_of(view.kept_rows))),
          supported(problem.supported_cells(state)) {}

    [[nodiscard]] Bits needed() const { return unpainted | gaps; }
    [[nodiscard]] Bits covered() const { return needed() & shadow; }
    [[nodiscard]] bool is_buried(int y) const { return bit_at(buried, y * row_bits) != 0; }
    [[nodiscard]] int rows_left() const { return problem.target().rows() - state.next_row(); }
    [[nodiscard]] axis::Labels labels() const { return axis::Labels(1U << height | state.kept); }
    [[nodiscard]] axis::Altitude altitude(int y) const {
        return axis::Altitude(std::max(0, state.base + y - lofty_row));
    }

    [[nodiscard]] axis::Kind kind(int y) const {
        // The enumerator is computed, not chosen by `if`, because the processor could not predict such branches.
        const auto usual = static_cast<RowKind>((state.is_kept(y) ? 2 : 0) + (is_buried(y) ? 1 : 0));
        return axis::Kind(y > static_cast<int>(std::bit_width(state.kept)) ? RowKind::higher_scaffold : usual);
    }

    /// Whether no cell of the picture's next row rests on the row below, so that it must be painted on top of scaffold.
    [[nodiscard]] axis::NextRowFloats next_row_floats() const {
        return axis::NextRowFloats((problem.wanted_in_row(state.next_row()) & problem.under_row(state.next_row())) ==
                                   0);
    }

    /// The last piece must clear the last scaffold, so near the end the count of cells modulo four matters.
    template <class EndingTable, class Visitor>
    void visit_ending(const EndingTable& ending, const Visitor& visit) const {
        if (rows_left() > 2) return;
        const int cells = std::popcount(needed()) + std::popcount(problem.view(state.next_row(), 0b11).wanted);
        visit(ending(axis::RowsLeft(rows_left()), axis::OddCells(cells % 4), axis::WholePieces(cells / 4)));
    }
};

inline axis::Headroom headroom_of(const Target& target) {
    return axis::Headroom(std::max(0, art_picture_rows - target.rows()));
}

}  // namespace tetris::paint
