#pragma once

#include <compare>
#include <cstdint>

#include "tetris/core/tetromino.hpp"

namespace tetris {

/// An opaque sRGB colour.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    [[nodiscard]] constexpr std::uint32_t hex() const {
        return std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue;
    }
    auto operator<=>(const Color&) const = default;
};

/// Takes the low 24 bits as 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

using Palette = PerTetromino<Color>;

}  // namespace tetris
