#pragma once

#include <bit>
#include <vector>

#include "tetris/game/tally.hpp"

namespace tetris {

/// Rows that have gone from a field, as they looked, so that they can be shown going.
struct ClearedRows {
    RowSet rows = 0;
    std::vector<Block> blocks;  ///< Row after row, from the lowest.
};

/// The rows that these cells are about to clear. Call it before the lock.
inline ClearedRows rows_cleared_by(const Playfield& field, const Cells& cells, const Block& block) {
    ClearedRows cleared{Stack(field.stack()).lock(cells)};
    for (RowSet rows = cleared.rows; rows != 0; rows &= rows - 1) {
        for (const std::optional<Block>& old : field.blocks().row(std::countr_zero(rows))) {
            cleared.blocks.push_back(old.value_or(block));
        }
    }
    return cleared;
}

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
