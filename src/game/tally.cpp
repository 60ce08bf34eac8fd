#include "tetris/game/tally.hpp"

#include <algorithm>
#include <bit>

namespace tetris {
namespace {

int points_for(const Clear& clear, const ScoreTable& table) {
    int points = table.plain[clear.lines];
    if (clear.spin == Spin::mini) points = table.mini_spin[clear.lines];
    if (clear.spin == Spin::full) points = table.full_spin[clear.lines];
    if (clear.back_to_back) points += points / 2;
    if (clear.perfect) {
        const bool best = clear.back_to_back && clear.lines == 4;
        points += best ? table.back_to_back_perfect_four : table.perfect_clear[clear.lines];
    }
    return points + table.combo * clear.combo;
}

}  // namespace

Clear Tally::count_lock(const Rules& rules, RowSet rows, Spin spin, const Stack& stack) {
    return count_lock(rules, rows, spin, stack.height() == 0);
}

Clear Tally::count_lock(const Rules& rules, RowSet rows, Spin spin, bool emptied_field) {
    Clear clear{.rows = rows, .lines = std::popcount(rows), .perfect = emptied_field};
    if (rules.score.spins_and_chains) {
        clear.spin = spin;
        if (clear.lines > 0) {
            const bool hard = clear.lines == 4 || spin != Spin::none;
            clear.back_to_back = hard && last_clear_was_hard;
            clear.combo = clears_in_a_row;
            last_clear_was_hard = hard;
        }
        clears_in_a_row = clear.lines > 0 ? clears_in_a_row + 1 : 0;
    }
    clear.points = std::int64_t{points_for(clear, rules.score)} * level;

    score += clear.points;
    lines += clear.lines;
    ++pieces;
    if (clear.lines > 0) ++clears[clear.lines - 1];
    if (clear.perfect) ++perfect_clears;
    if (clear.spin != Spin::none) ++spins;
    best_combo = std::max(best_combo, clear.combo);
    // The clear that ends the game starts no level.
    const bool is_last = rules.limits.lines && lines >= *rules.limits.lines;
    if (rules.lines_per_level > 0 && !is_last) level = std::max(rules.first_level, 1 + lines / rules.lines_per_level);
    return clear;
}

void Tally::count_top_out(const Rules& rules) {
    ++top_outs;
    score += rules.score.wipe;
    clears_in_a_row = 0;
    last_clear_was_hard = false;
}

}  // namespace tetris
