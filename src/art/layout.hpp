#pragma once

#include <algorithm>
#include <map>

#include "core/grid_geometry.hpp"
#include "tetris/art/picture.hpp"

// Where a picture lies on a field, and where the fields of an artwork lie in its picture.
namespace tetris {

/// Empty for a place outside the picture too.
inline std::optional<Color> color_at(const Picture& picture, Point at) {
    return picture.contains(at) ? picture[at] : std::nullopt;
}

int cell_count(const Picture& picture);
int cells_in_row(const Picture& picture, int y);
/// The rows up to and including the highest cell.
int stack_height(const Picture& picture);
Bounds bounds_of(const Picture& picture);

/// How often each colour occurs.
using Histogram = std::map<Color, int>;

Histogram histogram_of(const Picture& picture);

/// The place in a picture that `on_the_floor` puts in the field's lower left corner.
inline Point field_corner_in(const Picture& picture) {
    return {(picture.width() - art_field_width) / 2, bounds_of(picture).corner.y};
}

/// A picture of up to ten columns, in the middle of a field's ten and resting on its floor. Empty rows on top stay, so
/// that rows keep the numbers that they have in the source.
inline Picture on_the_floor(const Picture& picture) {
    const Point corner = field_corner_in(picture);
    return picture.part(corner, art_field_width, picture.height() - corner.y);
}

/// An empty picture just large enough for all panels.
inline Picture blank_picture(const Artwork& artwork) {
    Point size;
    for (const Panel& panel : artwork.panels) {
        size = {std::max(size.x, panel.corner.x + panel.width), std::max(size.y, panel.corner.y + panel.height)};
    }
    return {size.x, size.y};
}

/// Copies the part of a panel's field that shows to its place.
inline void paste_panel(Picture& whole, const Panel& panel, const Picture& field) {
    field.for_each([&](Point at, const std::optional<Color>& cell) {
        at.x -= panel.first_column;
        if (cell && at.x >= 0 && at.x < panel.width && at.y < panel.height) whole[panel.corner + at] = cell;
    });
}

}  // namespace tetris
