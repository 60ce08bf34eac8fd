#pragma once

#include <array>

#include "tetris/core/tetromino.hpp"

namespace tetris {

/// How many directions of a contest piece differ; further turns repeat them.
inline constexpr PerTetromino<int> distinct_directions{{2, 4, 4, 4, 1, 2, 2}};

/// In a header because the painter builds its own tables from it at compile time.
inline constexpr auto contest_shapes = [] {
    constexpr PerTetromino<Cells> upright{{{
        {{{0, 1}, {0, 0}, {0, -1}, {0, -2}}},   // I
        {{{0, 1}, {0, 0}, {0, -1}, {1, -1}}},   // L
        {{{0, 1}, {0, 0}, {0, -1}, {-1, -1}}},  // J
        {{{0, 1}, {0, 0}, {0, -1}, {1, 0}}},    // T
        {{{0, 1}, {1, 1}, {0, 0}, {1, 0}}},     // O
        {{{0, 1}, {1, 1}, {-1, 0}, {0, 0}}},    // S
        {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},    // Z
    }}};
    PerTetromino<std::array<Cells, 4>> shapes;
    for (const Tetromino type : all_tetrominoes) {
        for (int direction = 0; direction < 4; ++direction) {
            Cells cells = upright[type];
            for (int turns = direction % distinct_directions[type]; turns > 0; --turns) {
                for (Point& cell : cells) cell = {cell.y, -cell.x};
            }
            shapes[type][direction] = cells;
        }
    }
    return shapes;
}();

}  // namespace tetris
