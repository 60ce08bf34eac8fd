#pragma once

#include <optional>

#include "tetris/art/image.hpp"
#include "tetris/art/script.hpp"
#include "tetris/core/grid.hpp"
#include "tetris/core/playfield.hpp"

namespace tetris {

/// Coloured and empty cells, lowest row first.
using Picture = Grid<std::optional<Color>>;

Picture picture_of(const Grid<std::optional<Block>>& blocks, const Palette& palette);
Picture picture_of(const Playfield& field, const Palette& palette);
/// One cell for each visible pixel.
Picture picture_of(const Image& image);
/// What an artwork leaves on its fields before any padding, with a mural's panels joined.
Picture finished_picture(const Artwork& artwork);
/// Without the empty rows and columns around it.
Picture cropped(const Picture& picture);

}  // namespace tetris
