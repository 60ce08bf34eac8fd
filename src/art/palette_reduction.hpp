#pragma once

#include <span>
#include <vector>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// The picture in the usual colours of the pieces, with a piece of its own for each of up to six colours. The O is left
/// out, since it can paint only pairs.
Picture in_standard_colors(const Picture& picture);

/// At most `count` of the histogram's own colours that stand best for all of them.
std::vector<Color> choose_palette(const Histogram& histogram, int count);

std::size_t nearest(std::span<const Oklab> palette, Oklab color);
std::vector<Oklab> to_oklab(std::span<const Color> colors);

/// Unchanged if it has no more than `count` colours.
Picture with_fewer_colors(Picture picture, int count);

}  // namespace tetris
