#pragma once

#include "tetris/art/picture.hpp"

namespace tetris {

/// A field colour that the picture stands out against: the usual light grey, unless too much would be lost in that.
Color contrasting_background(const Picture& picture);

}  // namespace tetris
