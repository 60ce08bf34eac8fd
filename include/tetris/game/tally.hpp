#pragma once

#include <array>
#include <cstdint>

#include "tetris/game/rules.hpp"

namespace tetris {

/// What one lock achieved.
struct Clear {
    RowSet rows = 0;
    int lines = 0;
    Spin spin = Spin::none;
    bool back_to_back = false;
    bool perfect = false;
    int combo = 0;  ///< Clears in a row before this one.
    std::int64_t points = 0;
};

/// The score and the counts of a run.
struct Tally {
    std::int64_t score = 0;
    int level = 1;
    int lines = 0;
    int pieces = 0;
    int top_outs = 0;
    int perfect_clears = 0;
    int spins = 0;
    int best_combo = 0;
    std::array<int, 4> clears{};  ///< Of one to four rows.
    int clears_in_a_row = 0;
    bool last_clear_was_hard = false;  ///< Four rows or a spin: the next such clear is back-to-back.

    /// Scores a lock that cleared `rows` and left `stack`.
    Clear count_lock(const Rules& rules, RowSet rows, Spin spin, const Stack& stack);
    Clear count_lock(const Rules& rules, RowSet rows, Spin spin, bool emptied_field);
    void count_top_out(const Rules& rules);

    bool operator==(const Tally&) const = default;
};

}  // namespace tetris
