#pragma once

#include <limits>
#include <optional>

#include "tetris/game/rules.hpp"

namespace tetris {

/// The earlier of two times, either of which may be "never".
template <class Time>
std::optional<Time> earliest(std::optional<Time> first, std::optional<Time> second) {
    return !first || (second && *second < *first) ? second : first;
}

/// Decides when a resting piece locks. Each piece gets a new one.
class LockDelay {
public:
    /// Call after the piece appears and after it falls, shifts or turns.
    void on_move(const Rules& rules, Microseconds now, int lowest_row, bool resting) {
        if (lowest_row < lowest_row_) {
            lowest_row_ = lowest_row;
            resets_ = 0;
            has_rested_ = false;
        } else if (has_rested_) {
            // Moves in the air count too from here on, or sliding on and off a ledge would stall for ever.
            ++resets_;
        }
        has_rested_ = has_rested_ || resting;
        due_.reset();
        if (resting) due_ = resets_ >= rules.lock_resets ? now : now + rules.lock_delay;
    }

    void put_off_until(Microseconds time) { due_ = time; }

    [[nodiscard]] std::optional<Microseconds> due() const { return due_; }

private:
    int lowest_row_ = std::numeric_limits<int>::max();
    int resets_ = 0;
    bool has_rested_ = false;
    std::optional<Microseconds> due_;
};

}  // namespace tetris
