#pragma once

#include "tetris/art/picture.hpp"
#include "tetris/core/point.hpp"
#include "tetris/paint/options.hpp"

namespace tetris {

/// Where a picture or a field lies in the image that the user gave, so that cells can be named as they would name them.
struct SourcePlace {
    Point corner;  ///< Where cell (0, 0) lies, from the image's lower left.
    Point image_size;

    [[nodiscard]] SourcePlace moved(Point by) const { return {corner + by, image_size}; }
    // Rows and columns count from 1, and rows from the top.
    [[nodiscard]] int row(int y) const { return image_size.y - corner.y - y; }
    [[nodiscard]] int column(int x) const { return corner.x + x + 1; }
};
struct Painting;
}  // namespace tetris

namespace tetris::paint {

struct PlacedPicture {
    Picture picture;
    SourcePlace place{{}, {picture.width(), picture.height()}};
};

// As `fit_image` and `paint_picture`, but remembering any margins that were cut off.
PlacedPicture fit_and_place(const Image& image, const PaintOptions& options, std::optional<int> width);
Painting paint_placed(const PlacedPicture& placed, const PaintOptions& options);

}  // namespace tetris::paint
