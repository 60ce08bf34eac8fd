#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "draw/frame.hpp"
#include "ui/input/press.hpp"

namespace tetris::ui {

/// What is drawn on the picture of a key or a button.
using Cap = std::variant<Arrow, std::string>;

Cap key_cap(SDL_Keycode key);

/// An entry of the bar at the foot of the window. With an action, it is also a shortcut and a button.
struct Hint {
    std::vector<Cap> caps;
    std::string label;
    std::function<void()> action;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
};

Hint shortcut(SDL_Keycode key, std::string label, std::function<void()> action);
Hint control_shortcut(SDL_Keycode key, std::string label, std::function<void()> action);

}  // namespace tetris::ui
