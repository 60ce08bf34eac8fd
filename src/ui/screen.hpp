#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <SDL_keycode.h>

#include "tetris/game/rules.hpp"
#include "ui/draw/frame.hpp"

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

/// One page of the program. Only the one on top is updated, drawn and given input.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Frame& frame, Rect area) = 0;
    virtual std::vector<Hint> hints() = 0;

    virtual void update(Milliseconds /*passed*/) {}
    /// How soon it will change with no input. Until then the program sleeps.
    virtual std::optional<Milliseconds> next_update() { return std::nullopt; }

    /// Returns whether it was used; if not, it is tried as a shortcut and then as navigation.
    virtual bool on_press(const Press& /*press*/) { return false; }
    virtual void on_navigate(Navigation /*navigation*/) {}
    virtual void on_text(std::string_view /*text*/) {}
    /// The mouse button that began a drag has come up.
    virtual void on_drag_end() {}
    /// Releases may be missed from here on: focus is lost, a controller is gone, or another screen is on top.
    virtual void on_input_lost() {}
    /// It is on top again.
    virtual void on_return() {}
    /// The last chance to save anything.
    virtual void on_close() {}
};

}  // namespace tetris::ui
