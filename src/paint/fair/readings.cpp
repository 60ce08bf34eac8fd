
#include <algorithm>

#include "paint/fair/steps.hpp"
#include "paint/search/dead_ends.hpp"

namespace tetris::paint {
namespace {

bool is_sound(const Problem& problem, const FieldComparison& field, const State& state) {
    if (state.next_row() > problem.target().rows()) return false;
    for (int y = 0, row = state.base; y < window_rows; ++y) {
        if (state.is_kept(y) && !field.can_become(state.base + y, row++)) return false;
    }
    const PictureView& view = problem.view(state);
    const Bits needed = view.to_fill() & ~state.cells;
    // A finished row at the bottom belongs to the reading with the higher base.
    if (row_of(needed, 0) == 0 || (shadow_of(state.cells & view.kept_rows) & needed) != 0) return false;
    return can_be_finished(problem, state, State{});
}

}  // namespace

bool FieldComparison::can_become(int y, int picture_row) const {
    for (int x = 0; x < row_bits; ++x) {
        if (stack.filled({x, y}) && bit_at(suits[{x, y}], picture_row) == 0) return false;
    }
    return true;
}

int FieldComparison::finished_rows(const Problem& problem) const {
    int y = 0;
    while (y < problem.target().rows() && stack.row(y) == problem.wanted_in_row(y) && can_become(y, y)) ++y;
    return y;
}

std::vector<State> readings_of(const Problem& problem, const FieldComparison& field) {
    // Giving up a finished row can be the shortest way on, when a piece has nowhere else to go.
    constexpr int most_rows_given_up = 2;
    const int finished = field.finished_rows(problem);
    const int lowest = std::max({0, finished - most_rows_given_up, field.stack.height() - window_rows});
    std::vector<State> readings;
    for (int base = finished; base >= lowest; --base) {
        const int height = field.stack.height() - base;
        State state{.base = static_cast<std::uint8_t>(base)};
        for (int y = 0; y < height; ++y) state.cells |= in_row(field.stack.row(base + y), y);
        for (unsigned kept = 0; kept < 1U << height; ++kept) {
            state.kept = static_cast<std::uint8_t>(kept);
            if (is_sound(problem, field, state)) readings.push_back(state);
        }
    }
    return readings;
}

}  // namespace tetris::paint
