#pragma once

#include <optional>

#include "tetris/art/image.hpp"

namespace tetris::paint {

/// If the image is pixel art enlarged by any factor of two or more, the original: one pixel for each square.
std::optional<Image> original_pixels(const Image& image);

}  // namespace tetris::paint
