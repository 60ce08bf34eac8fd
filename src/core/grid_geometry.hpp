#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <vector>

#include "tetris/core/grid.hpp"

namespace tetris {

/// The steps to the four cells that touch a cell.
inline constexpr std::array<Point, 4> sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct Bounds {
    Point corner;
    int width = 0;
    int height = 0;

    bool operator==(const Bounds&) const = default;
};

/// The smallest rectangle around the values that count.
template <class T, class Predicate>
Bounds bounds_of(const Grid<T>& grid, const Predicate& counts) {
    Point low{grid.width(), grid.height()};
    Point high{-1, -1};
    grid.for_each([&](Point at, const T& value) {
        if (!counts(value)) return;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    });
    return high.x < 0 ? Bounds{} : Bounds{low, high.x - low.x + 1, high.y - low.y + 1};
}

/// How many parts of `by` it takes to hold `number`.
template <std::integral Number>
constexpr Number divide_up(Number number, Number by) {
    return (number + by - 1) / by;
}

/// The place in the middle of part `index`, when `size` places are cut into `count` equal parts.
constexpr int middle_of(int index, int count, int size) {
    return static_cast<int>((2 * std::int64_t{index} + 1) * size / (2 * std::int64_t{count}));
}

/// The grid at another size, with no blending.
template <class T>
Grid<T> resampled(const Grid<T>& grid, int width, int height) {
    Grid<T> result(width, height);
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x) columns[x] = middle_of(x, width, grid.width());
    for (int y = 0; y < height; ++y) {
        const auto row = grid.row(middle_of(y, height, grid.height()));
        for (int x = 0; x < width; ++x) result[{x, y}] = row[columns[x]];
    }
    return result;
}

}  // namespace tetris
