#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/input.hpp"
#include "game/position.hpp"

namespace tetris::bot {

/// What the bot plays for.
enum class Style : std::uint8_t {
    four_lines,  ///< Points, by hard drops alone.
    any_lines,   ///< A low stack, by hard drops alone.
    spins,       ///< Attack and points, by T-spins and four-line clears back to back.
};

/// How good a stack is to play on, with `rising` rows of garbage about to enter. Only differences mean anything.
int value_of(Style style, const Rules& rules, const Stack& stack, int rising);

/// What a lock is worth, on the scale of `value_of`. `had_chain` is whether it could have been back-to-back.
int reward_for(Style style, Tetromino type, const Clear& clear, bool had_chain);

struct Skill {
    Style style = Style::four_lines;
    int width = 48;      ///< The width of its beam search.
    int depth = 7;       ///< How many pieces it looks ahead. More cost time and change little.
    int sloppiness = 0;  ///< How far it may misjudge a placement, on the scale of `value_of`.
};

struct Plan {
    bool hold_first = false;
    Piece landing;
    Spin spin = Spin::none;
};

/// The style that gets the most from these rules.
Style style_for(const Rules& rules);

/// A beam search through the pieces that the game shows. Empty if nothing fits.
std::optional<Plan> plan_move(const Position& position, const Skill& skill);

/// The presses that carry out a plan, but for the hard drop. A soft drop among them goes all the way down.
std::vector<Button> route_of(const Plan& plan, Position position, Style style);

}  // namespace tetris::bot
