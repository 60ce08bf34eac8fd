#pragma once

#include <functional>
#include <span>
#include <string>

#include <SDL_keycode.h>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"
#include "ui/widgets/icons.hpp"

namespace tetris::ui {

/// An icon to click, and the key that does the same.
struct ToolButton {
    Icon icon = Icon::pencil;
    std::string name;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool shift = false;
    std::function<void()> action;  ///< Empty while it is of no use.
    bool is_on = false;
};

/// Rows of four icons, cut from the top of `column`. Over them stand the name and key of the one under the mouse, or
/// else of the first that is on.
void draw_tool_panel(Frame& frame, Rect& column, std::span<const ToolButton> buttons);

/// Works the button that has this key. Of several that share it, each press takes the next.
bool press_tool_button(std::span<const ToolButton> buttons, const Press& press);

}  // namespace tetris::ui
