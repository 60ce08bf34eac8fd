#include "paint/search/moves.hpp"

#include <cassert>

#include "core/wide_instructions.hpp"
#include "paint/search/way_in.hpp"

namespace tetris::paint {
namespace {

/// Takes a row out of the window, and lets those over it come down.
State without_row(State state, int y) {
    state.cells = (state.cells & rows_below(y)) | (below(state.cells) & ~rows_below(y));
    const unsigned lower_labels = (1U << y) - 1;
    state.kept = static_cast<std::uint8_t>((state.kept & lower_labels) | (state.kept >> 1U & ~lower_labels));
    return state;
}

/// Clears the full scaffold rows from `low` to under `high`, and lets finished rows at the bottom join the base.
State settled(const Problem& problem, State state, int low, int high) {
    for (int y = high - 1; y >= low; --y) {
        if (row_of(state.cells, y) != whole_row) continue;
        assert(!state.is_kept(y));
        state = without_row(state, y);
    }
    while (state.is_kept(0) && (state.cells & whole_row) == problem.wanted_in_row(state.base)) {
        state = without_row(state, 0);
        ++state.base;
    }
    problem.assert_sound(state);
    return state;
}

/// Adds the drop once for each way to label the rows that it is the first to touch.
void add_labellings(const Problem& problem, const State& before, Move move, Bits piece, std::vector<Successor>& out) {
    assert(std::popcount(piece) == 4 && (piece & ~whole_window) == 0);
    assert((piece & shadow_of(before.cells)) == 0 && "a drop passes through nothing");
    assert((piece & problem.supported_cells(before)) != 0 && "a drop ends on something");
    const int old_height = height_of(before.cells);
    const int top = height_of(piece);
    const unsigned labellings = 1U << std::max(0, top - old_height);
    for (unsigned labels = 0; labels < labellings; ++labels) {
        const State placed{before.cells | piece, before.base,
                           static_cast<std::uint8_t>(before.kept | labels << old_height)};
        const PictureView& view = problem.view(placed);
        if ((piece & ~view.allowed[move.type]) != 0) continue;

        // A kept cell never goes away, so nothing under it can be filled later.
        const Bits needed = view.to_fill() & ~placed.cells;
        if ((shadow_of(piece & view.kept_rows) & needed) != 0) continue;
        if (!problem.one_piece_may_leave(placed, piece)) continue;
        if (problem.target().free_colors) move.color = problem.first_color(placed, piece);
        out.push_back({settled(problem, placed, std::countr_zero(piece) / row_bits, top), move});
    }
}

void add_successors(const Problem& problem, const State& state, PieceSet pieces, std::vector<Successor>& successors) {
    const PictureView& view = problem.view(state);
    const Bits under_the_sky = ~shadow_of(state.cells);
    const Bits supported = problem.supported_cells(state);
    const WayIn way_in(problem, state);
    for (const Shape& shape : shapes) {
        if ((pieces & only(shape.type)) == 0) continue;
        Bits landings = landing_places(shape, under_the_sky & view.allowed[shape.type], supported);
        for (; landings != 0; landings &= landings - 1) {
            const int place = std::countr_zero(landings);
            if (!way_in.leads_to(shape, place)) continue;
            const Move move{shape.type, static_cast<std::uint8_t>(shape.direction),
                            static_cast<std::uint8_t>(place % row_bits + shape.pivot.x)};
            add_labellings(problem, state, move, shape.cells << place, successors);
        }
    }
}

}  // namespace

void find_successors(const Problem& problem, const State& state, std::vector<Successor>& successors, PieceSet pieces) {
    problem.assert_sound(state);
    successors.clear();
    at_full_speed([&] { add_successors(problem, state, pieces, successors); });
}

}  // namespace tetris::paint
