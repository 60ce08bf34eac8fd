#pragma once

#include "game/game.hpp"

// What a player is warned of, by eye and by ear.

namespace tetris {

/// Whether the stack, with any garbage that waits, reaches into the top fifth of the field.
inline bool is_near_top(const Game& game) {
    const int rows = game.rules().visible_rows;
    return !game.ending() && game.field().stack().height() + game.position().garbage().waiting() >= rows - rows / 5;
}

/// The countdown from 10 to 1 at the end of a game that has a time limit.
inline std::optional<int> last_seconds(const Game& game) {
    const std::optional<std::chrono::seconds> limit = game.rules().limits.time;
    if (!limit || game.ending()) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::seconds>(*limit - game.elapsed()).count();
    return left > 0 && left <= 10 ? std::optional(static_cast<int>(left)) : std::nullopt;
}

}  // namespace tetris
