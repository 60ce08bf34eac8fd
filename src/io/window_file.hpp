#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tetris/core/point.hpp"

namespace tetris {

/// How the window was left.
struct WindowState {
    std::optional<Point> size;  ///< When it does not fill the screen. Empty for the size that suits the settings.
    bool full_screen = false;

    bool operator==(const WindowState&) const = default;
};

/// Throws `Error`.
WindowState parse_window_state(std::string_view text);
std::string format_window_state(const WindowState& state);

}  // namespace tetris
