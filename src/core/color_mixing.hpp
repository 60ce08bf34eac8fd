#pragma once

#include <array>

#include "tetris/core/color.hpp"

namespace tetris {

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
