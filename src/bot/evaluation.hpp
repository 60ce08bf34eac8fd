#pragma once

#include <cstdint>

#include "tetris/game/tally.hpp"

namespace tetris::bot {

/// What the bot plays for.
enum class Style : std::uint8_t {
    four_lines,  ///< Points, by hard drops alone.
    any_lines,   ///< A low stack, likewise.
    spins,       ///< Attack and points, by T-spins and four-line clears back to back.
};

/// How good a stack is to play on, with `rising` rows of garbage about to enter. Only differences mean anything.
int value_of(Style style, const Rules& rules, const Stack& stack, int rising);

/// What a lock is worth, on the same scale. `had_chain` is whether it could have been back-to-back.
int reward_for(Style style, Tetromino type, const Clear& clear, bool had_chain);

}  // namespace tetris::bot
