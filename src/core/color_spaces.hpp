#pragma once

#include <array>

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

/// Goes `percent` of the way from one colour to the other.
constexpr Color mix(Color from, Color to, int percent) {
    const auto channel = [percent](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * percent / 100); };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// Hue, saturation and brightness, each from 0 to 1.
using Hsv = std::array<double, 3>;

Color from_hsv(const Hsv& hsv);
Hsv to_hsv(Color color);

}  // namespace tetris
