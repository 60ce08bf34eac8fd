#pragma once

#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// The colours that a field can always have. A seventh would be left to the O, which paints only pairs.
inline constexpr int field_colors = 6;

constexpr bool fits_one_field(int width, int height) { return width <= art_field_width && height <= art_field_rows; }

/// Whether every run of the colour along a row has an even length, as those of an O do.
inline bool comes_in_pairs(const Picture& picture, Color color) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture[{x, y}] != color) continue;
            ++x;
            if (x == picture.width() || picture[{x, y}] != color) return false;
        }
    }
    return true;
}

}  // namespace tetris::paint
