#pragma once

#include "draw/frame.hpp"
#include "ui/input/hint.hpp"

namespace tetris::ui {

/// Draws the hints in as many lines as they need, cut from the bottom of `area`.
void draw_hint_bar(Frame& frame, Rect& area, const std::vector<Hint>& hints);

}  // namespace tetris::ui
