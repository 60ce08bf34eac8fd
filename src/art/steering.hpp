#pragma once

#include "tetris/art/motion.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// One step of an entry, as seigot/tetris plays it: turn, slide, then drop or fall a row.
Motion steer(const Stack& stack, const Piece& start, const Entry& entry);

/// Where the piece of a motion is when `progress`, from 0 to 1, of its step has passed.
Piece piece_during(const Motion& motion, double progress);

}  // namespace tetris
