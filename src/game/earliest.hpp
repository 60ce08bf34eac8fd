#pragma once

#include <optional>

namespace tetris {

/// The earlier of two times, either of which may be "never".
template <class Time>
std::optional<Time> earliest(std::optional<Time> first, std::optional<Time> second) {
    return !first || (second && *second < *first) ? second : first;
}

}  // namespace tetris
