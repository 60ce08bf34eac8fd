#pragma once

#include "tetris/core/color.hpp"

namespace tetris {

/// The hues that players know, softened.
inline constexpr Palette play_palette{
    {rgb(0x4CC9E0), rgb(0xF29A4A), rgb(0x5580EC), rgb(0xB074E6), rgb(0xF2D056), rgb(0x68CC78), rgb(0xEA6470)}};

}  // namespace tetris
