#pragma once

#include <optional>

#include "core/grid_geometry.hpp"
#include "tetris/art/image.hpp"

namespace tetris {

inline constexpr std::size_t max_image_mebibytes = 128;

struct ImageRequest {
    int frame = 0;  ///< Counted from 0.
    /// In the upright file's own pixels, with its corner counted from the upper left.
    std::optional<Bounds> crop;
    /// A larger image is reduced by a whole factor, to between half of this and all of it. The default leaves the
    /// widest mural four pixels for each cell.
    int longest_side = 2048;
    /// Draw an SVG at about `longest_side`, or 1024 if that is less, whatever its own size.
    bool enlarge_drawing = false;
    /// But leave it at its own size if it is made of whole pixels, so that enlarging shows nothing new.
    bool keep_pixel_drawing = false;
};

/// For fitting to a field: any drawing comes out sharp, and one of pixel art stays pixel for cell.
inline constexpr ImageRequest sharp_image{.enlarge_drawing = true, .keep_pixel_drawing = true};

struct DecodedImage {
    Image image;
    Point file_size;  ///< Upright, in the file's own pixels, before any crop.
    int frames = 1;
    bool is_drawing = false;  ///< An SVG.
    bool is_lossy = false;    ///< Of a format that usually is: JPEG, HEIC, AVIF, WebP or JPEG XL.
};

}  // namespace tetris
