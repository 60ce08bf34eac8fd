#include <algorithm>
#include <bit>
#include <cstdlib>

#include "bot/planner.hpp"

namespace tetris::bot {
namespace {

constexpr int hole = -260;
constexpr int row_with_holes = -380;
constexpr int cell_over_hole = -22;
constexpr int step = -22;
constexpr int step_squared = -6;
constexpr int row_edge = -8;
constexpr int ready_row = 40;
constexpr int well_at_wall = 60;
constexpr int each_row = -10;
constexpr int danger_squared = -30;
/// The stack is in danger when fewer rows than this are left above it.
constexpr int safe_rows = 9;

struct Surface {
    std::array<int, Stack::max_width> heights{};
    int value = 0;  ///< Of all that lies under it.
};

Surface survey(const Stack& stack) {
    Surface surface;
    Stack::Row roof = 0;
    for (int y = stack.height() - 1; y >= 0; --y) {
        const Stack::Row row = stack.row(y);
        for (Stack::Row tops = row & ~roof; tops != 0; tops &= tops - 1) {
            surface.heights[std::countr_zero(tops)] = y + 1;
        }
        const Stack::Row holes = roof & ~row;
        if (holes != 0) surface.value += row_with_holes;
        for (Stack::Row left = holes; left != 0; left &= left - 1) {
            surface.value += hole + cell_over_hole * std::min(6, surface.heights[std::countr_zero(left)] - y - 1);
        }
        surface.value += row_edge * std::popcount((row ^ row >> 1U) & stack.full_row() >> 1U);
        roof |= row;
    }
    return surface;
}

}  // namespace

int value_of(const Rules& rules, const Stack& stack) {
    const auto [heights, below] = survey(stack);
    int value = below;

    // The lowest column is the well, kept open for an I. The rest should be flat.
    const int well =
        static_cast<int>(std::min_element(heights.begin(), heights.begin() + stack.width()) - heights.begin());
    for (int x = 0, previous = -1; x < stack.width(); ++x) {
        if (x == well) continue;
        const int rise = previous < 0 ? 0 : std::abs(heights[x] - heights[previous]);
        value += step * rise + step_squared * rise * rise;
        previous = x;
    }
    int ready = 0;
    while (ready < 4 && heights[well] + ready < stack.height() &&
           (stack.row(heights[well] + ready) | Stack::Row{1} << well) == stack.full_row()) {
        ++ready;
    }
    value += ready_row * ready;
    if (well == 0 || well == stack.width() - 1) value += well_at_wall;

    const int danger = std::max(0, stack.height() - (rules.visible_rows - safe_rows));
    return value + each_row * stack.height() + danger_squared * danger * danger;
}

int reward_for(int rows_cleared, const Stack& after) {
    constexpr std::array by_rows{0, -190, -260, -260, 620};
    constexpr int emptied_field = 300;
    return by_rows[rows_cleared] + (after.height() == 0 ? emptied_field : 0);
}

}  // namespace tetris::bot
