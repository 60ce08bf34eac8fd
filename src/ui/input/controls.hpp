#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include <SDL_events.h>
#include <SDL_keycode.h>

#include "draw/frame.hpp"
#include "ui/settings/preferences.hpp"

namespace tetris::ui {

/// A key, a controller button or a button on a touch screen going down or up.
struct Press {
    enum class Source : std::uint8_t { keyboard, controller, touch };

    Source source = Source::keyboard;
    int code =
        0;  ///< A scancode, which is a key's place whatever the layout, a controller button, or for touch an action.
    bool down = true;
    bool repeat = false;  ///< Made by the keyboard's own auto-repeat.
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;
    bool alt = false;
    int device = 0;  ///< Tells one controller from another.
};

/// The left stick pushed up. Unlike its other ways it is no D-pad button, so that a slip cannot hard-drop.
inline constexpr int stick_up = SDL_CONTROLLER_BUTTON_MAX;

/// What arrows, Enter and Esc mean in a menu, and their like on a controller.
enum class Navigation : std::uint8_t { up, down, left, right, accept, back };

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
    bool begins_line = false;
    std::function<void(int)> adjust;  ///< For fingers, what its two arrows do, with -1 or 1.
};

Hint shortcut(SDL_Keycode key, std::string label, std::function<void()> action);
Hint control_shortcut(SDL_Keycode key, std::string label, std::function<void()> action);

/// An index into `action_names`.
std::optional<std::size_t> action_among(const Bindings& bindings, int code);
/// Shows the first of the action's keys or buttons.
Hint binding_hint(Press::Source source, const std::vector<int>& codes, std::size_t action);

/// What the player's bindings make of keys and controller buttons.
class Controls {
public:
    explicit Controls(const Preferences& preferences)
        : settings_(preferences.settings), swapped_(preferences.swap_up_and_space) {}

    /// Call for every press, before anything acts on it.
    void note(const Press& press);
    /// For when releases may be missed.
    void forget_held() { held_.clear(); }
    void set_source(Press::Source source) { source_ = source; }
    /// What was pressed last.
    [[nodiscard]] Press::Source source() const { return source_; }

    /// An index into `action_names`.
    [[nodiscard]] std::optional<std::size_t> action_of(const Press& press) const;
    /// Takes the place of `action_of` where players share the devices.
    using Reading = std::function<std::optional<std::size_t>(const Press&)>;
    /// What a press does to the game's buttons. A second key on one button presses it anew, and it stays down until
    /// both are up.
    [[nodiscard]] std::vector<Input> inputs_for(const Press& press, Milliseconds time,
                                                const Reading& reading = {}) const;
    /// The buttons whose keys are already down and that act in a game that starts or goes on: the moves, the soft drop,
    /// and an early turn or hold.
    [[nodiscard]] std::vector<Button> held_buttons(const Reading& reading = {}) const;

    /// Shows the action's first key, or its button if a controller is in use.
    [[nodiscard]] Hint hint(std::size_t action) const;
    [[nodiscard]] Hint hint(Button button) const { return hint(static_cast<std::size_t>(button)); }
    [[nodiscard]] Hint move_hint() const;
    /// For Enter or its like on a controller, which the screen handles as navigation.
    [[nodiscard]] Hint accept_hint(std::string label) const;

private:
    [[nodiscard]] int swapped(int scancode) const;

    const Settings& settings_;
    bool swapped_;
    Press::Source source_ = Press::Source::keyboard;
    std::vector<Press> held_;  ///< In the order that they went down.
};

/// What is printed on a key under the present layout, or on a controller button.
std::string name_of(Press::Source source, int code);

std::optional<Navigation> navigation_of(const Press& press);

/// Whose a press is. Two players split the keyboard until a controller is pressed: player 2 then has that, and player
/// 1 the usual keys and any other controller.
class Seating {
public:
    Seating(const Controls& controls, const Settings& settings, bool is_shared)
        : controls_(controls), settings_(settings), is_shared_(is_shared) {}

    /// Call for every press, before it is read.
    void note(const Press& press);
    /// If player 2's controller is gone, it is as if none had been pressed.
    void forget_unplugged();
    [[nodiscard]] std::size_t players() const { return is_shared_ ? 2 : 1; }
    [[nodiscard]] Controls::Reading reading(std::size_t seat) const;
    /// The main keys of each player.
    [[nodiscard]] std::vector<Hint> hints(const Rules& rules) const;

private:
    [[nodiscard]] std::optional<std::size_t> action_at(std::size_t seat, const Press& press) const;

    const Controls& controls_;
    const Settings& settings_;
    bool is_shared_;
    std::optional<int> second_controller_;  ///< The one that player 2 has.
};

/// Opens game controllers as they are plugged in, and turns their events into presses.
class Controllers {
public:
    /// Those that are already there arrive as events too. Without controller support there are simply none.
    static void start();

    std::vector<Press> handle(const SDL_Event& event);

private:
    std::vector<Press> move_stick(const SDL_ControllerAxisEvent& event);

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
    std::map<std::pair<SDL_JoystickID, int>, int> stick_;  ///< For each axis: -1, 0 or 1.
};

}  // namespace tetris::ui
