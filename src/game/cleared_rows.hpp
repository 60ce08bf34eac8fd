#pragma once

#include <algorithm>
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

/// The blocks with up to `most` of their full rows taken out, whatever filled them. Those rows are added to `cleared`.
inline Playfield without_full_rows(const Grid<std::optional<Block>>& blocks, int most, ClearedRows& cleared) {
    Playfield rest(blocks.width(), blocks.height());
    for (int y = 0, kept = 0; y < blocks.height(); ++y) {
        if (y - kept < most && std::ranges::count(blocks.row(y), std::optional<Block>()) == 0) {
            cleared.rows |= RowSet{1} << y;
            for (const std::optional<Block>& block : blocks.row(y)) cleared.blocks.push_back(*block);
            continue;
        }
        for (int x = 0; x < blocks.width(); ++x) {
            if (const std::optional<Block>& block = blocks[{x, y}]) rest.fill({x, kept}, *block);
        }
        ++kept;
    }
    return rest;
}

/// Where a row is once the cleared ones have gone.
inline int fallen(int y, RowSet cleared) { return y - std::popcount(cleared & ((RowSet{1} << y) - 1)); }

}  // namespace tetris
