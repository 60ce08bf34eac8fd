#pragma once

#include "tetris/art/script.hpp"

namespace tetris {

// seigot/tetris starts a script again when it ends, so published ones end in slow I pieces that only pass time.

/// Fewer slow I pieces than this are part of the picture.
inline constexpr int shortest_padding = 10;

Artwork with_padding(Artwork artwork, int pieces);
Artwork without_padding(Artwork artwork);

}  // namespace tetris
