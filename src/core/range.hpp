#pragma once

#include <cstdint>

namespace tetris {

/// The values that a number may take, wherever it comes from.
struct Range {
    int low;
    int high;

    [[nodiscard]] constexpr bool contains(std::int64_t value) const { return value >= low && value <= high; }
};

}  // namespace tetris
