#pragma once

#include <cstdint>

#include "draw/frame.hpp"

namespace tetris::ui {

enum class Icon : std::uint8_t {
    pencil,
    eraser,
    fill,
    picker,
    line,
    select,
    text,
    hand,
    rectangle,
    filled_rectangle,
    ellipse,
    filled_ellipse,
    mirror_left_right,
    mirror_top_bottom,
    underlay,
    background,
    size,
    zoom_out,
    zoom_in,
    fit,
    play,
    cup,
    gear,
    door,
};

/// In the middle of `rect`.
void draw_icon(Frame& frame, Rect rect, Icon icon, Color color);

}  // namespace tetris::ui
