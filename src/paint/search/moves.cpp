#include "paint/search/moves.hpp"

#include <optional>

#include "art/steering.hpp"
#include "paint/search/shapes.hpp"

namespace tetris::paint {
namespace {

/// Clears full scaffold rows, and lets finished rows at the bottom join the base.
State settled(const Problem& problem, State state, int low, int high) {
    for (int y = high - 1; y >= low; --y) {
        if (row_of(state.cells, y) != whole_row) continue;
        state.cells = (state.cells & rows_below(y)) | (state.cells >> row_bits & ~rows_below(y));
        const unsigned below = (1U << y) - 1;
        state.kept = static_cast<std::uint8_t>((state.kept & below) | (state.kept >> 1U & ~below));
    }
    while (state.is_kept(0) && (state.cells & whole_row) == problem.wanted_in_row(state.base)) {
        state.cells >>= row_bits;
        state.kept >>= 1U;
        ++state.base;
    }
    return state;
}

/// Adds the drop once for each way to label the rows that it is the first to touch.
void add_labellings(const Problem& problem, const State& before, Move move, Bits piece, std::vector<Successor>& out) {
    const int old_height = height_of(before.cells);
    const int top = height_of(piece);
    const unsigned labellings = 1U << std::max(0, top - old_height);
    for (unsigned labels = 0; labels < labellings; ++labels) {
        const State placed{before.cells | piece, before.base,
                           static_cast<std::uint8_t>(before.kept | labels << old_height)};
        const PictureView& view = problem.view(placed);
        if ((piece & ~view.allowed[move.type]) != 0) continue;

        // A kept cell never goes away, so nothing under it can be filled later.
        const Bits needed = ~placed.cells & (view.wanted | ~view.kept_rows);
        if ((shadow_of(piece & view.kept_rows) & needed) != 0) continue;
        if (!problem.one_piece_may_leave(placed, piece)) continue;
        if (problem.target().free_colors) move.color = problem.first_color(placed, piece);
        out.push_back({settled(problem, placed, std::countr_zero(piece) / row_bits, top), move});
    }
}

Stack whole_field(const Problem& problem, const State& state) {
    Stack stack(art_field_width, art_field_rows);
    // Rows lower than this are out of the way of every piece that lands in the window.
    for (int y = std::min<int>(state.base, art_picture_rows) - 1; y < state.base + height_of(state.cells); ++y) {
        const Bits row =
            y < state.base ? problem.wanted_in_row(y) : static_cast<Bits>(row_of(state.cells, y - state.base));
        for (int x = 0; x < row_bits; ++x) {
            if (bit_at(row, x) != 0) stack.fill({x, y});
        }
    }
    return stack;
}

bool can_get_there(const Stack& stack, Move move, int pivot_y) {
    static const Rules rules = contest_rules(1);
    const Piece start = rules.spawn(move.type);
    return contest_rotation().fits(stack, start) &&
           steer(stack, start, move.entry()).end == Piece{move.type, move.direction, {move.x, pivot_y}};
}

}  // namespace

void find_successors(const Problem& problem, const State& state, std::vector<Successor>& successors) {
    successors.clear();
    const PictureView& view = problem.view(state);
    const Bits open = ~shadow_of(state.cells);
    const Bits supported = state.cells << row_bits | problem.under_row(state.base);
    std::optional<Stack> tall_field;
    if (state.base + height_of(state.cells) > art_picture_rows) tall_field = whole_field(problem, state);

    for (const Shape& shape : shapes) {
        Bits landings = places_within(shape, open & view.allowed[shape.type]) & places_touching(shape, supported);
        for (; landings != 0; landings &= landings - 1) {
            const int place = std::countr_zero(landings);
            const Move move{shape.type, static_cast<std::uint8_t>(shape.direction),
                            static_cast<std::uint8_t>(place % row_bits + shape.pivot.x)};
            if (tall_field && !can_get_there(*tall_field, move, state.base + place / row_bits + shape.pivot.y)) {
                continue;
            }
            add_labellings(problem, state, move, shape.cells << place, successors);
        }
    }
}

}  // namespace tetris::paint
