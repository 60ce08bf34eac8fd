#pragma once

#include "game/match.hpp"

namespace tetris::test {

/// A game whose score grows with the number of pieces.
inline Match game_of(int pieces, const Setup& setup = {.mode = Mode("zen")}) {
    Match match(setup);
    for (int i = 0; i < 2 * pieces; ++i) match.apply({Milliseconds(i), Button::hard_drop, i % 2 == 0});
    return match;
}

}  // namespace tetris::test
