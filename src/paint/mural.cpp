#include "paint/mural.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "art/measure.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace {

/// The colour of the nearest cell, since a cell is cheapest to paint along with its neighbours.
Color color_near(const Picture& picture, Point at) {
    std::pair<int, Color> best{art_field_rows * art_field_rows * 2, {}};
    picture.for_each([&](Point cell, const std::optional<Color>& color) {
        const int distance = (cell.x - at.x) * (cell.x - at.x) + (cell.y - at.y) * (cell.y - at.y);
        if (color) best = std::min(best, {distance, *color});
    });
    return best.second;
}

}  // namespace

std::vector<Bounds> panel_grid(int width, int height) {
    const int rows = divide_up(height, panel_rows);
    const int columns = divide_up(width, panel_width);
    if (std::int64_t{rows} * columns > max_mural_panels || std::max(width, height) > max_mural_side) {
        throw Error(tr("a mural of {0} by {1} cells is over the limit of {2} panels and {3} cells a side", width,
                       height, max_mural_panels, max_mural_side));
    }
    // An even height gives a full panel an even count.
    const int panel_height = 2 * divide_up(height, 2 * rows);
    std::vector<Bounds> panels;
    for (int y = 0; y < height; y += panel_height) {
        // Evenly, because in a sliver every cell would be alone at the wall, where few pieces can paint.
        for (int column = 0; column < columns; ++column) {
            const int x = column * width / columns;
            panels.push_back({{x, y}, (column + 1) * width / columns - x, std::min(panel_height, height - y)});
        }
    }
    return panels;
}

Picture with_hidden_props(const Picture& part) {
    const int height = stack_height(part);
    Picture field = part.part({}, art_field_width, height + 1);
    const auto add = [&](Point at) { field[at] = color_near(part, at); };
    const int beside = part.width();
    for (int y = 0; y < height; ++y) {
        if (cells_in_row(field, y) == 0) add({beside, y});
    }
    if (cell_count(field) % 2 == 0) return field;

    for (int y = 0; y < height; ++y) {
        if (field[{beside, y}] || cells_in_row(field, y) == panel_width) continue;
        add({beside, y});
        return field;
    }
    add({height == part.height() ? 0 : beside, height});
    return field;
}

}  // namespace tetris::paint
