#pragma once

#include "game/cleared_rows.hpp"
#include "tetris/game/tally.hpp"

namespace tetris {

/// Something for sound and effects to react to.
struct Event {
    enum class Kind : std::uint8_t {
        shifted,
        turned,
        held,
        hard_dropped,
        locked,
        sent,
        garbage_rose,
        level_up,
        wiped,
        ended,
        round_began  ///< Any round of Versus but the first.
    };

    Kind kind = Kind::shifted;
    Piece piece;
    int rows = 0;  ///< How many rows were dropped, were sent or rose.
    // These three are set only for `locked`.
    Clear clear;
    bool is_finesse_fault = false;
    ClearedRows cleared;
};

}  // namespace tetris
