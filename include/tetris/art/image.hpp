#pragma once

#include <cstdint>

#include "tetris/core/color.hpp"
#include "tetris/core/grid.hpp"

namespace tetris {

struct Pixel {
    Color color;
    std::uint8_t alpha = 0;

    /// A pixel that is less than half opaque counts as empty.
    [[nodiscard]] bool is_visible() const { return alpha >= 128; }
    bool operator==(const Pixel&) const = default;
};

/// Lowest row first, like every grid.
using Image = Grid<Pixel>;

}  // namespace tetris
