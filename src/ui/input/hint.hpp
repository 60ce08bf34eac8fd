#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/input/press.hpp"

namespace tetris::ui {

/// An entry of the bar at the foot of the window. With an action, it is also a shortcut and a button.
struct Hint {
    std::vector<std::string> caps;  ///< The names of its keys.
    std::string label;
    std::function<void()> action;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
};

/// For Enter or its like on a controller, which the screen handles as navigation.
Hint accept_hint(Press::Source source, std::string label);
Hint shortcut(SDL_Keycode key, std::string label, std::function<void()> action);
Hint control_shortcut(SDL_Keycode key, std::string label, std::function<void()> action);

}  // namespace tetris::ui
