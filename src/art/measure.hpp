#pragma once

#include <map>

#include "core/grid_geometry.hpp"
#include "tetris/art/picture.hpp"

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

}  // namespace tetris
