#pragma once

#include <cstdint>

#include <SDL_keycode.h>

namespace tetris::ui {

/// A key or a controller button going down or up.
struct Press {
    enum class Source : std::uint8_t { keyboard, controller };

    Source source = Source::keyboard;
    int code = 0;  ///< A scancode, which is a key's place whatever the layout, or a controller button.
    bool down = true;
    bool repeat = false;  ///< Made by the keyboard's own auto-repeat.
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;
};

/// What arrows, Enter and Esc mean in a menu, and their like on a controller.
enum class Navigation : std::uint8_t { up, down, left, right, accept, back };

}  // namespace tetris::ui
