#pragma once

#include <span>
#include <vector>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"

// What fingers get in place of the hint bar and the keys.

namespace tetris::ui {

/// The hints that do something, as one line of buttons. Those that do not fit unfold over the screen.
class TouchBar {
public:
    /// Cuts the line from the bottom of `area`.
    static void cut_from(Frame& frame, Rect& area);
    /// Call after the screen is drawn.
    void draw(Frame& frame, Rect line, std::vector<Hint> hints);

private:
    void draw_line(Frame& frame, Rect line, std::span<const Hint> hints);

    bool is_unfolded_ = false;
};

/// A player's buttons, cut from the bottom of `area`. Nothing is cut if there are none.
void draw_touch_pad(Frame& frame, Rect& area, std::span<const Button> buttons, const std::vector<Button>& held);

}  // namespace tetris::ui
