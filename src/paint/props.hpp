#pragma once

#include <cstdint>

#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// What is put in the columns of a field that its panel does not show.
enum class Props : std::uint8_t {
    few,     ///< Only what fills empty rows and evens the count, which makes for the shortest script.
    pillars  ///< Also a cell on each side of every row with room for it, for scaffold to stand on.
};

/// A panel's part of a picture as a whole field, in which it lies `shift` columns from the left wall.
Picture with_hidden_props(const Picture& part, int shift = 0, Props props = Props::few);

}  // namespace tetris::paint
