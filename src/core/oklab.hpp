#pragma once

#include "tetris/core/color.hpp"

namespace tetris {

/// A colour in Björn Ottosson's Oklab space, where equal distances look about equally different.
struct Oklab {
    float lightness = 0;
    float green_red = 0;
    float blue_yellow = 0;

    Oklab operator+(Oklab other) const {
        return {lightness + other.lightness, green_red + other.green_red, blue_yellow + other.blue_yellow};
    }
    Oklab operator*(float factor) const { return {lightness * factor, green_red * factor, blue_yellow * factor}; }
};

Oklab to_oklab(Color color);
float squared_distance(Oklab first, Oklab second);
/// 0 for equal colours, and 1 for black and white.
float difference(Color first, Color second);

}  // namespace tetris
