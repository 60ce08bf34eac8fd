#pragma once

#include "bot/bot.hpp"
#include "game/game_loop.hpp"

namespace tetris::test {

/// A game that the bot has played to its end.
inline Match bot_game(const Setup& setup) { return played_through(Series(setup, bot::seats_for(setup, true))).match(); }

}  // namespace tetris::test
