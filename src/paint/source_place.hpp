#pragma once

#include "tetris/core/point.hpp"

namespace tetris::paint {

/// Where a picture or a field lies in the image that the user gave, so that cells can be named as they would name them.
struct SourcePlace {
    Point corner;  ///< Of cell (0, 0), from the image's lower left.
    Point image_size;

    [[nodiscard]] SourcePlace moved(Point by) const { return {corner + by, image_size}; }
    // Both count from 1, and rows from the top.
    [[nodiscard]] int row(int y) const { return image_size.y - corner.y - y; }
    [[nodiscard]] int column(int x) const { return corner.x + x + 1; }
};

}  // namespace tetris::paint
