#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "tetris/core/color.hpp"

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
    /// Keep this palette, so that each cell is left by a piece that has its colour there. Not with `free_colors`.
    std::optional<Palette> palette;
    /// Called often, from any thread, with a guess from 0 to 1 at how much is done. It may throw to cancel.
    std::function<void(double)> on_progress;
    /// 0 is one for each core. The script is the same for any number.
    unsigned threads = 0;
};

}  // namespace tetris
