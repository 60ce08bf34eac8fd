#pragma once

#include <optional>

#include "game/position.hpp"

namespace tetris::bot {

struct Plan {
    bool hold_first = false;
    Piece landing;
};

/// Looks ahead through the pieces that the game shows, following the `width` best lines. Empty if nothing fits.
std::optional<Plan> plan_move(const Position& position, int width);

}  // namespace tetris::bot
