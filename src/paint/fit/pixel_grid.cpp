#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/grid_geometry.hpp"
#include "paint/fit/fitting.hpp"

namespace tetris::paint {
namespace {

/// For each line between two columns (or two rows), how much the image changes across it.
using Edges = std::vector<double>;

int change_between(Pixel a, Pixel b) {
    if (!a.is_visible() || !b.is_visible()) return a.is_visible() == b.is_visible() ? 0 : 255;
    return std::max({std::abs(a.color.red - b.color.red), std::abs(a.color.green - b.color.green),
                     std::abs(a.color.blue - b.color.blue)});
}

/// `noise` is the largest change that is put down to lossy compression.
Edges edges_along(const Image& image, Point step, int noise) {
    Edges edges(step.x == 1 ? image.width() : image.height());
    image.for_each([&](Point at, Pixel pixel) {
        if (!image.contains(at + step)) return;
        const int change = change_between(pixel, image[at + step]);
        if (change > noise) edges[(step.x == 1 ? at.x : at.y) + 1] += change * change;
    });
    return edges;
}

bool lie_on_grid(const Edges& edges, int squares, double share_off_grid) {
    const double side = static_cast<double>(edges.size()) / squares;
    const double tolerance = std::min(1.2, side / 5);
    double off_grid = 0;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (std::abs(std::remainder(static_cast<double>(at), side)) > tolerance) off_grid += edges[at];
    }
    return off_grid <= share_off_grid * std::accumulate(edges.begin(), edges.end(), 0.0);
}

/// The fewest squares across and up that explain the image.
std::optional<Point> coarsest_grid(const Image& image, int noise, double share_off_grid) {
    const Edges across = edges_along(image, {1, 0}, noise);
    const Edges up = edges_along(image, {0, 1}, noise);
    if (std::ranges::max(across) == 0 && std::ranges::max(up) == 0) return std::nullopt;
    constexpr int most_columns = 256;
    for (int columns = 1; columns <= std::min(most_columns, image.width() / 2); ++columns) {
        const double side = static_cast<double>(image.width()) / columns;
        const int rows = std::max(1, static_cast<int>(std::lround(image.height() / side)));
        const bool squares = std::abs(rows * side - image.height()) <= std::min(2.0, side / 4);
        if (squares && lie_on_grid(across, columns, share_off_grid) && lie_on_grid(up, rows, share_off_grid)) {
            return Point{columns, rows};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Image> original_pixels(const Image& image) {
    std::optional<Point> size = coarsest_grid(image, 0, 0);
    if (!size) size = coarsest_grid(image, 32, 0.02);
    if (!size) return std::nullopt;
    return resampled(image, size->x, size->y);
}

}  // namespace tetris::paint
