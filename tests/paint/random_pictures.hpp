#pragma once

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "paint/search/target.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::test {

enum class Silhouette : std::uint8_t { solid, blob, noise, sparse };

/// Fills some of the cells from `span.x` to `span.y`.
inline void fill_row(Random& random, std::span<int> row, Point span, int percent) {
    for (int x = 0; x < art_field_width; ++x) row[x] = x >= span.x && x <= span.y && random.percent(percent) ? 1 : 0;
}

/// Which cells are filled: one to nine a row, and an even number in all.
inline Grid<int> random_silhouette(Random& random, Silhouette silhouette, int rows) {
    while (true) {
        Grid<int> filled(art_field_width, rows);
        int left = silhouette == Silhouette::solid ? random.below(2) : random.between(1, 4);
        int right = silhouette == Silhouette::solid ? left + 8 : random.between(5, 8);
        const int density =
            std::array{100, random.between(85, 115), random.between(35, 75), 20}[static_cast<int>(silhouette)];
        for (int y = 0; y < rows; ++y) {
            const auto row = filled.row(y);
            do {
                if (silhouette == Silhouette::blob) {
                    left = std::clamp(left + random.between(-3, 3) / 2, 0, 5);
                    right = std::clamp(right + random.between(-3, 3) / 2, left, 9);
                }
                fill_row(random, row, silhouette > Silhouette::blob ? Point{0, 9} : Point{left, right}, density);
            } while (std::ranges::count(row, 1) % art_field_width == 0);
        }
        if (silhouette == Silhouette::solid && rows % 2 == 1) filled[{random.between(left, right), rows - 1}] = 0;
        if (std::ranges::count(filled, 1) % 2 == 0) return filled;
    }
}

/// A legal target with up to `colors` colours, anything from smooth patches to confetti. No pieces are assigned.
inline paint::Target random_target(Random& random, Silhouette silhouette, int rows, int colors) {
    const Grid<int> filled = random_silhouette(random, silhouette, rows);
    const int smoothness = random.percent(20) ? 0 : random.between(40, 90);
    const int from_below = random.between(30, 70);
    paint::Target target{{art_field_width, rows}};
    std::vector<int> seen;
    filled.for_each([&](Point at, int is_filled) {
        if (is_filled == 0) return;
        int color = target.color_at(at + (random.percent(from_below) ? Point{0, -1} : Point{-1, 0}));
        if (color == 0 || !random.percent(smoothness)) {
            // In drawings a few colours do most of the work.
            const int ceiling = random.below(smoothness == 0 ? 1000 : 2 * colors);
            const int drawn = std::min(random.below(colors), ceiling);
            if (std::ranges::find(seen, drawn) == seen.end()) seen.push_back(drawn);
            color = 1 + static_cast<int>(std::ranges::find(seen, drawn) - seen.begin());
        }
        target.cells[at].color = static_cast<std::uint8_t>(color);
    });
    return target;
}

inline Picture random_picture(Random& random, Silhouette silhouette, int rows, int colors) {
    Picture picture(art_field_width, rows);
    random_target(random, silhouette, rows, colors).cells.for_each([&](Point at, const paint::TargetCell& cell) {
        if (cell.color != 0) picture[at] = rgb(cell.color * 0x3779B1U);
    });
    return picture;
}

}  // namespace tetris::test
