#pragma once

#include <functional>

#include "draw/frame.hpp"

namespace tetris::ui {

struct SeekBar {
    int position = 0;
    int length = 1;
    int main_part = length;  ///< What follows it is fainter.
    std::function<void(int)> on_seek;
};

/// Cut from the bottom of `area`.
void draw_seek_bar(Frame& frame, Rect& area, const SeekBar& bar);

}  // namespace tetris::ui
