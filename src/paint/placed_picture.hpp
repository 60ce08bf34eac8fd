#pragma once

#include "paint/source_place.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris {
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
