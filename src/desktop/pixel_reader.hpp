#pragma once

#include "core/grid_geometry.hpp"
#include "desktop/vips.hpp"
#include "tetris/art/image.hpp"

namespace tetris {

/// The pixels of a part of an image, in sRGB and at a size no larger than the part. The part's corner is its upper
/// left. Each pixel is the plain mean of those that it covers, which keeps flat colours exact and does not ring.
/// Throws `Error`.
Image read_pixels(VipsImage& image, const Bounds& part, Point size);

}  // namespace tetris
