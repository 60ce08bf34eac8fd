#pragma once

#include <functional>
#include <optional>

#include "core/range.hpp"
#include "tetris/core/point.hpp"

namespace tetris {

inline constexpr Range clip_side{64, 4096};
inline constexpr Range clip_seconds{1, 600};

/// What is left empty is chosen to suit the content.
struct ClipOptions {
    std::optional<Point> size;
    std::optional<int> seconds;
    /// Hears how much is done, from 0 to 1, many times a second. It cancels the export by throwing.
    std::function<void(double)> on_progress;
};

}  // namespace tetris
