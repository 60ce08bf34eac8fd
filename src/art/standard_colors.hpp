#pragma once

#include "tetris/art/picture.hpp"

namespace tetris {

/// The picture in the usual colours of the pieces, with a piece of its own for each of up to six colours. The O is left
/// out, since it can paint only pairs.
Picture in_standard_colors(const Picture& picture);

}  // namespace tetris
