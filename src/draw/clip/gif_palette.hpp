#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "art/layout.hpp"

namespace tetris {

/// The colours for a GIF. Those of the `picture` and the `backdrops` come first, exactly, as far as they fit. What room
/// is left goes to the other colours that are `seen`, such as edges and letters, by their number of pixels.
std::vector<Color> choose_gif_palette(const Histogram& picture, const std::vector<Color>& backdrops,
                                      const std::map<Color, std::int64_t>& seen);

}  // namespace tetris
