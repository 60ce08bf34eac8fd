#pragma once

#include "tetris/game/rules.hpp"

namespace tetris::bot {

/// How good a stack is to play on. Only differences mean anything.
int value_of(const Rules& rules, const Stack& stack);

/// What clearing some rows is worth, on the same scale. Fewer than four waste rows that could have scored more.
int reward_for(int rows_cleared, const Stack& after);

}  // namespace tetris::bot
