#pragma once

#include "game/series.hpp"

namespace tetris::bot {

/// A match for the bot as opponent 1 to 5.
Match opponent_match(const Setup& setup, int opponent);

/// A game of any mode, with the bot in the seats that are its own.
Series new_series(const Setup& setup, bool bot_has_first_seat);

}  // namespace tetris::bot
