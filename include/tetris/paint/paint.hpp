#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris {

struct Painting {
    Artwork artwork;
    std::vector<std::string> repairs;  ///< Each change made to the picture, with its row counted from the top.
};

/// Finds a short script that leaves a picture of up to 10 by 22 cells, and proves it by playing it. A wider or higher
/// picture becomes a mural. Throws `Error` for an empty picture, one of more than `max_mural_panels`, or one that the
/// options rule out.
Painting paint_picture(const Picture& picture, const PaintOptions& options = {});

/// Takes an image that fits a field pixel for cell, brings enlarged pixel art back to its grid, and scales anything
/// else. With `width`, the result is that many cells wide. Of the options, only `colors` and `free_colors` count.
/// Throws `Error` if nothing in the image is visible.
Picture fit_image(const Image& image, const PaintOptions& options = {}, std::optional<int> width = std::nullopt);

}  // namespace tetris
