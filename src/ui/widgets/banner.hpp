#pragma once

#include <string_view>

#include "draw/frame.hpp"

namespace tetris::ui {

/// A message in a box at the top of `area`.
void draw_banner(Frame& frame, Rect area, std::string_view message, Color color);

}  // namespace tetris::ui
