#pragma once

#include <string_view>

namespace tetris {

/// How the stored pixels of an image must be moved to stand upright, in this order.
struct Orientation {
    bool transposed = false;
    bool mirrored = false;  ///< Left and right change places.
    bool flipped = false;   ///< Top and bottom do.
};

/// From the EXIF tag in the bytes of a JPEG, PNG or WebP file. Without one, nothing moves.
Orientation orientation_of(std::string_view bytes);

}  // namespace tetris
