#pragma once

#include <algorithm>

#include "core/color_mixing.hpp"

namespace tetris {

/// How far the edges of a block go towards white and black, in percent.
struct Relief {
    int light = 0;
    int shade = 0;
};

inline constexpr Relief play_relief{34, 26};
/// Faint, so that a picture reads as a whole and near-white scaffolding fades away.
inline constexpr Relief art_relief{16, 9};

/// The colour of a pixel, counted from the upper left, in a block of `size` pixels lit from there.
constexpr Color block_pixel(Color color, Relief relief, int size, int x, int y) {
    const int edge = size < 6 ? 0 : std::max(1, size / 12);
    const int to_light = std::min(x, y);
    const int to_shade = size - 1 - std::max(x, y);
    if (to_shade < edge && to_shade <= to_light) return mix(color, rgb(0x000000), relief.shade);
    return to_light < edge ? mix(color, rgb(0xFFFFFF), relief.light) : color;
}

}  // namespace tetris
