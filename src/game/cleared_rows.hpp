#pragma once

#include <bit>
#include <vector>

#include "tetris/core/playfield.hpp"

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

}  // namespace tetris
