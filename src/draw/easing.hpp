#pragma once

#include <algorithm>

namespace tetris {

/// How far `value` has come on the way from `from` to `to`: 0 before it, and 1 after.
inline double part_between(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// Takes a part from 0 to 1, and makes it start and stop gently.
inline double eased(double part) { return part * part * (3 - 2 * part); }

}  // namespace tetris
