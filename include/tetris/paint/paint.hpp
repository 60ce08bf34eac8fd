#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// More effort takes longer and finds shorter scripts.
enum class Effort : std::uint8_t { fast, normal, best };

struct PaintOptions {
    Effort effort = Effort::normal;
    /// Throw `Error` in place of making any repair.
    bool exact = false;
    /// Colour each piece by itself. This lifts the limit of six colours, but seigot/tetris ignores those colours.
    bool free_colors = false;
    /// First reduce each field to this many colours. That is not a repair.
    std::optional<int> colors;
    /// Keep this palette, so that each cell is left by a piece that has its colour there.
    std::optional<Palette> palette;
    /// Called often, from any thread, with a guess from 0 to 1 at how much is done. It may throw to cancel.
    std::function<void(double)> on_progress;
};

struct Painting {
    Artwork artwork;
    std::vector<std::string> repairs;  ///< Each change made to the picture, with its row counted from the top.
};

/// Finds a short script that leaves a picture of up to 10 by 22 cells, and proves it by playing it. A wider or higher
/// picture becomes a mural. Throws `Error` for an empty picture, or one of more than `max_mural_panels`.
Painting paint_picture(const Picture& picture, const PaintOptions& options = {});

/// Takes an image that fits a field pixel for cell, brings enlarged pixel art back to its grid, and scales anything
/// else. With `width`, the result is that many cells wide. Throws `Error` if nothing in the image is visible.
Picture fit_image(const Image& image, const PaintOptions& options = {}, std::optional<int> width = std::nullopt);

}  // namespace tetris
