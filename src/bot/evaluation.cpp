
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "bot/planner.hpp"
#include "game/garbage.hpp"

namespace tetris::bot {
namespace {

// The terms of the evaluation. These and the rewards below were found by trial in the bot's own games.
constexpr int hole = -260;               ///< An empty cell with a filled one somewhere over it.
constexpr int row_with_holes = -380;     ///< Such a row cannot clear until it has been dug out.
constexpr int cell_over_hole = -22;      ///< A deep hole takes longer to dig out.
constexpr int most_cells_over_hole = 6;  ///< Deeper holes are all alike, so that one does not outweigh the rest.
constexpr int each_step = -22;           ///< Bumpiness: each row of difference between neighbouring columns.
constexpr int step_squared = -6;         ///< Few pieces fit against a high step.
constexpr int row_transition = -8;       ///< A filled cell beside an empty one.
constexpr int ready_row = 40;            ///< A row that is full but for the well.
constexpr int well_at_wall = 60;         ///< A well there leaves the rest of the stack in one piece.
constexpr int each_row = -10;            ///< A low stack is safer.
constexpr int danger_squared = -30;      ///< For the square of the rows by which the stack is past `safe_rows`.
/// The stack is in danger when fewer rows than this are left above it.
constexpr int safe_rows = 9;

struct Surface {
    std::array<int, Stack::max_width> heights{};
    int value = 0;  ///< The value of the holes and row transitions under the surface.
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
            surface.value +=
                hole + cell_over_hole * std::min(most_cells_over_hole, surface.heights[std::countr_zero(left)] - y - 1);
        }
        const Stack::Row unlike_next_column = (row ^ (row >> 1U)) & (stack.full_row() >> 1U);
        surface.value += row_transition * std::popcount(unlike_next_column);
        roof |= row;
    }
    return surface;
}

int shape_value(const Rules& rules, const Stack& stack, const Surface& surface, int rising) {
    const auto& [heights, below] = surface;
    int value = below;

    // The lowest column is the well, kept open for an I. The rest should be flat.
    const int well =
        static_cast<int>(std::min_element(heights.begin(), heights.begin() + stack.width()) - heights.begin());
    for (int x = 0, previous = -1; x < stack.width(); ++x) {
        if (x == well) continue;
        const int rise = previous < 0 ? 0 : std::abs(heights[x] - heights[previous]);
        value += each_step * rise + step_squared * rise * rise;
        previous = x;
    }
    int ready = 0;
    while (ready < 4 && heights[well] + ready < stack.height() &&
           (stack.row(heights[well] + ready) | Stack::Row{1} << well) == stack.full_row()) {
        ++ready;
    }
    value += ready_row * ready;
    if (well == 0 || well == stack.width() - 1) value += well_at_wall;

    const int danger = std::max(0, stack.height() + rising - (rules.visible_rows - safe_rows));
    return value + each_row * stack.height() + danger_squared * danger * danger;
}

/// The cells of a T that points down in a slot for a T-spin double: one side is open to the sky, the other roofed.
std::optional<Cells> t_slot_in(const Stack& stack, const Surface& surface) {
    for (int x = 1; x + 1 < stack.width(); ++x) {
        for (const int open : {-1, 1}) {
            const int y = surface.heights[x + open];
            if (surface.heights[x] >= y || y + 1 >= stack.rows()) continue;
            if (stack.filled({x - open, y - 1}) && !stack.filled({x - open, y}) && stack.filled({x - open, y + 1})) {
                return Cells{{{x, y - 1}, {x - 1, y}, {x, y}, {x + 1, y}}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

int value_of(Style style, const Rules& rules, const Stack& stack, int rising) {
    const Surface surface = survey(stack);
    const int as_it_is = shape_value(rules, stack, surface, rising);
    const std::optional<Cells> slot = style == Style::spins ? t_slot_in(stack, surface) : std::nullopt;
    if (!slot) return as_it_is;

    // The roof of a slot is no fault, so the stack is rated as if the T were in it, plus a bonus by the rows it clears.
    constexpr std::array slot_by_rows{60, 160, 420};
    Stack spun = stack;
    const int rows = std::popcount(spun.lock(*slot));
    if (rows == 1) {
        spun = stack;
        for (const Point cell : *slot) spun.fill(cell);
    }
    return std::max(as_it_is, slot_by_rows[rows] + shape_value(rules, spun, survey(spun), rising));
}

int reward_for(Style style, Tetromino type, const Clear& clear, bool had_chain) {
    // A cleared row must be worth more than one that waits for an I, or the bot would hoard them.
    if (style == Style::any_lines) return 4 * ready_row * clear.lines;
    if (style == Style::four_lines) {
        // A clear of fewer than four rows wastes rows that could have scored more.
        constexpr std::array by_rows{0, -190, -260, -260, 620};
        constexpr int perfect_clear = 300;
        return by_rows[clear.lines] + (clear.perfect ? perfect_clear : 0);
    }
    constexpr int row_sent = 240;       // Each row of attack.
    constexpr int row_spent = -150;     // Each row cleared, so that only efficient clears pay.
    constexpr int broken_chain = -260;  // The back-to-back bonus is lost.
    constexpr int wasted_t = -220;      // A T that made no T-spin clear.
    const bool breaks_chain = had_chain && clear.lines > 0 && !clear.back_to_back;
    const bool wastes_t = type == Tetromino::T && (clear.spin != Spin::full || clear.lines == 0);
    return row_sent * attack_of(clear) + row_spent * clear.lines + (breaks_chain ? broken_chain : 0) +
           (wastes_t ? wasted_t : 0);
}

}  // namespace tetris::bot
