#pragma once

#include "draw/frame.hpp"

namespace tetris::ui {

/// The game's name in blocks, as large as fits.
void draw_logo(Frame& frame, Rect area);

}  // namespace tetris::ui
