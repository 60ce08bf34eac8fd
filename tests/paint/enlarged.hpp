#pragma once

#include <cmath>

#include "core/grid_geometry.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::test {

inline Image enlarged(const Picture& picture, double factor) {
    const auto pixels = [factor](int cells) { return static_cast<int>(std::lround(cells * factor)); };
    Image image(pixels(picture.width()), pixels(picture.height()));
    resampled(picture, image.width(), image.height()).for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) image[at] = {*cell, 255};
    });
    return image;
}

}  // namespace tetris::test
