#pragma once

#include "tetris/game/tally.hpp"

namespace tetris {

/// The way of a piece through one step.
struct Motion {
    Piece start;
    int turns = 0;
    Piece end;
    bool wipes = false;  ///< The piece could not appear, so the field is wiped first.
    bool locks = false;
    Clear clear;  ///< Filled in by `ArtPlayer::step`.
};

}  // namespace tetris
