#pragma once

#include <optional>

#include "game/position.hpp"
#include "tetris/game/rules.hpp"

namespace tetris::bot {

/// How good a stack is to play on. Only differences mean anything.
int value_of(const Rules& rules, const Stack& stack);

/// What clearing some rows is worth, on the same scale. Fewer than four waste rows that could have scored more.
int reward_for(int rows_cleared, const Stack& after);

struct Plan {
    bool hold_first = false;
    Piece landing;
};

/// Looks ahead through the pieces that the game shows, following the `width` best lines. Empty if nothing fits.
std::optional<Plan> plan_move(const Position& position, int width);

}  // namespace tetris::bot
