#pragma once

#include <cstdint>
#include <vector>

#include "game/input.hpp"
#include "game/position.hpp"

namespace tetris {

/// How a game stood at one of its even stages, to be compared with another game.
struct Split {
    int mark = 0;  ///< In lines, or in seconds if the game ends by the clock.
    Milliseconds time{};
    std::int64_t score = 0;

    bool operator==(const Split&) const = default;
};

/// How well a game is being played; the `Tally` has what it has achieved. Neither keys nor splits change the game.
struct Stats {
    int keys = 0;  ///< Every press, drops and holds included.
    int finesse_faults = 0;
    int back_to_back = 0;  ///< The length of the chain, not counting the clear that began it.
    int best_back_to_back = 0;
    int steering_presses = 0;  ///< The presses of side and turn keys for the piece in play.
    std::vector<Split> splits;

    void count_press(Button button);
    /// Call just before the lock. Returns whether the piece took more presses than it needed.
    bool judge_finesse(const Position& position);
    void count_clear(const Clear& clear);
    /// Adds the splits that have been reached.
    void note_splits(const Position& position, Milliseconds time);

    bool operator==(const Stats&) const = default;
};

}  // namespace tetris
