#include "art/figures.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace tetris {
namespace {

bool figure_covers(Figure figure, Bounds box, Point at) {
    // In half cells from the middle.
    const int x = std::abs(2 * (at.x - box.corner.x) + 1 - box.width);
    const int y = std::abs(2 * (at.y - box.corner.y) + 1 - box.height);
    if (x >= box.width || y >= box.height) return false;
    // The middle rows and columns always count, so that a thin ellipse reaches the ends of its box. The rest is a
    // little smaller than the box, or a small circle would be a square.
    return figure == Figure::rectangle || std::min(x, y) <= 1 ||
           std::hypot(x / (box.width - 0.5), y / (box.height - 0.5)) <= 1;
}

}  // namespace

Bounds box_between(Point first, Point second) {
    return {{std::min(first.x, second.x), std::min(first.y, second.y)},
            std::abs(first.x - second.x) + 1,
            std::abs(first.y - second.y) + 1};
}

Point squared(Point from, Point to) {
    const int side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    return from + Point{to.x < from.x ? -side : side, to.y < from.y ? -side : side};
}

Point straightened(Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int up = std::abs(to.y - from.y);
    if (across > 2 * up) return {to.x, from.y};
    return up > 2 * across ? Point{from.x, to.y} : squared(from, to);
}

std::vector<Point> line_cells(Point from, Point to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, 1.0 * step / steps)));
        };
        cells.push_back({along(from.x, to.x), along(from.y, to.y)});
    }
    return cells;
}

std::vector<Point> figure_cells(Figure figure, Bounds box, bool filled, Point grid_size) {
    std::vector<Point> cells;
    for (int y = std::max(0, box.corner.y); y < std::min(grid_size.y, box.corner.y + box.height); ++y) {
        for (int x = std::max(0, box.corner.x); x < std::min(grid_size.x, box.corner.x + box.width); ++x) {
            const auto covers = [&](Point step) { return figure_covers(figure, box, Point{x, y} + step); };
            if (covers({}) && (filled || !std::ranges::all_of(sides, covers))) cells.push_back({x, y});
        }
    }
    return cells;
}

}  // namespace tetris
