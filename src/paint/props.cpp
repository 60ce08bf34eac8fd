#include "paint/props.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "art/measure.hpp"

namespace tetris::paint {
namespace {

/// The colour of the nearest cell, since a cell is cheapest to paint along with its neighbours.
Color color_near(const Picture& picture, Point at) {
    std::pair<int, Color> best{std::numeric_limits<int>::max(), {}};
    picture.for_each([&](Point cell, const std::optional<Color>& color) {
        const int distance = (cell.x - at.x) * (cell.x - at.x) + (cell.y - at.y) * (cell.y - at.y);
        if (color) best = std::min(best, {distance, *color});
    });
    return best.second;
}

}  // namespace

Picture with_hidden_props(const Picture& part, int shift, Props props) {
    const int height = stack_height(part);
    Picture field = part.part({-shift, 0}, art_field_width, height + 1);
    std::vector<int> beside;
    if (shift + part.width() < art_field_width) beside.push_back(shift + part.width());
    if (shift > 0) beside.push_back(shift - 1);

    const auto add = [&](Point at) {
        if (field[at] || cells_in_row(field, at.y) == art_field_width - 1) return false;
        field[at] = color_near(part, {at.x - shift, at.y});
        return true;
    };
    for (int y = 0; y < height; ++y) {
        for (const int x : beside) {
            if (props == Props::pillars || cells_in_row(field, y) == 0) add({x, y});
        }
    }
    if (cell_count(field) % 2 == 0) return field;

    for (int y = 0; y < height; ++y) {
        if (add({beside.front(), y})) return field;
    }
    // Over the panel any column is hidden, and one that has a cell to stand on is easiest.
    int x = beside.front();
    if (height == part.height()) {
        for (const int column : {0, 9, 1, 8, 2, 7, 3, 6, 4, 5}) {
            if (field[{column, height - 1}]) x = column;
        }
    }
    add({x, height});
    return field;
}

}  // namespace tetris::paint
