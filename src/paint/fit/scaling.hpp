#pragma once

#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// Scales an image to a picture of at most `colors` colours, keeping edges hard and small details visible.
Picture scaled(const Image& image, int width, int height, int colors);

}  // namespace tetris::paint
