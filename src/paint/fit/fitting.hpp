#pragma once

#include <optional>

#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// If the image is pixel art enlarged by any factor of two or more, the original: one pixel for each square.
std::optional<Image> original_pixels(const Image& image);

/// Scales an image to a picture of at most `colors` colours, keeping edges hard and small details visible.
Picture scaled(const Image& image, int width, int height, int colors);

}  // namespace tetris::paint
