#pragma once

#include <cstddef>
#include <cstdint>

#include "tetris/game/rules.hpp"

namespace tetris {

enum class Button : std::uint8_t { left, right, soft_drop, hard_drop, turn, turn_back, half_turn, hold };
inline constexpr std::size_t button_count = 8;

struct Input {
    Milliseconds time{};  ///< Since the game began.
    Button button = Button::left;
    bool pressed = true;
    bool charged = false;  ///< A side key that was held through the countdown, and so repeats from the start.

    bool operator==(const Input&) const = default;
};

/// How held keys behave. This is the player's taste, not a rule.
struct Handling {
    int repeat_delay_ms = 150;  ///< DAS: how long a side key is held before it repeats.
    int repeat_rate_ms = 30;    ///< ARR: the time between its repeats.
    int soft_drop_ms = 30;      ///< The time for each row of a soft drop.
    int repeat_pause_ms = 0;    ///< DAS cut delay: a held side key leaves each new piece alone for this long.
    bool early_turn = false;    ///< IRS: a turn key that is down when a piece appears acts on it.
    bool early_hold = false;    ///< IHS: a hold key that is down when a piece appears acts on it.

    bool operator==(const Handling&) const = default;
};

}  // namespace tetris
