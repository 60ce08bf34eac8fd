#pragma once

#include <algorithm>

#include "tetris/art/picture.hpp"

namespace tetris {

struct Bounds {
    Point corner;
    int width = 0;
    int height = 0;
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

inline Bounds bounds_of(const Picture& picture) {
    return bounds_of(picture, [](const std::optional<Color>& cell) { return cell.has_value(); });
}

/// A picture of up to ten columns, in the middle of a field's ten and resting on its floor. Empty rows on top stay, so
/// that rows keep the numbers that they have in the source.
inline Picture on_the_floor(const Picture& picture) {
    const int floor = bounds_of(picture).corner.y;
    return picture.part({(picture.width() - art_field_width) / 2, floor}, art_field_width, picture.height() - floor);
}

/// Without the entries that only pass time.
inline Artwork without_padding(Artwork artwork) {
    for (Panel& panel : artwork.panels) panel.script.entries.resize(panel.script.picture_length());
    return artwork;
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
        if (cell && at.x < panel.width && at.y < panel.height) whole[panel.corner + at] = cell;
    });
}

}  // namespace tetris
