#include "ui/input/controls.hpp"

#include <algorithm>
#include <cstdlib>

#include <SDL.h>
#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

Press press_on(SDL_JoystickID controller, int button, bool down) {
    return {.source = Press::Source::controller, .code = button, .down = down, .device = controller};
}

}  // namespace

Cap key_cap(SDL_Keycode key) {
    switch (key) {
        case SDLK_LEFT: return Arrow::left;
        case SDLK_RIGHT: return Arrow::right;
        case SDLK_UP: return Arrow::up;
        case SDLK_DOWN: return Arrow::down;
        case SDLK_RETURN: return tr("Enter");
        case SDLK_ESCAPE: return tr("Esc");
        case SDLK_SPACE: return tr("Space");
        default: return SDL_GetKeyName(key);
    }
}

Hint shortcut(SDL_Keycode key, std::string label, std::function<void()> action) {
    return {{key_cap(key)}, std::move(label), std::move(action), key};
}

Hint control_shortcut(SDL_Keycode key, std::string label, std::function<void()> action) {
    return {{tr("Ctrl+{0}", SDL_GetKeyName(key))}, std::move(label), std::move(action), key, true};
}

namespace {

Cap cap_of(Press::Source source, int code) {
    if (source == Press::Source::keyboard) {
        const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
        return *SDL_GetKeyName(key) != '\0' ? key_cap(key) : name_of(source, code);
    }
    switch (code) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Arrow::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Arrow::right;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Arrow::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Arrow::down;
        default: return name_of(source, code);
    }
}

}  // namespace

std::optional<std::size_t> action_among(const Bindings& bindings, int code) {
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        if (std::ranges::count(bindings[action], code) > 0) return action;
    }
    return std::nullopt;
}

Hint binding_hint(Press::Source source, const std::vector<int>& codes, std::size_t action) {
    return {{codes.empty() ? tr("none") : cap_of(source, codes[0])}, action_labels[action].text()};
}

int Controls::swapped(int scancode) const {
    if (swapped_ && scancode == SDL_SCANCODE_UP) return SDL_SCANCODE_SPACE;
    return swapped_ && scancode == SDL_SCANCODE_SPACE ? SDL_SCANCODE_UP : scancode;
}

void Controls::note(const Press& press) {
    if (press.down) source_ = press.source;
    if (press.repeat) return;
    std::erase_if(held_, [&](const Press& held) {
        return held.source == press.source && held.code == press.code && held.device == press.device;
    });
    if (press.down) held_.push_back(press);
}

std::vector<Input> Controls::inputs_for(const Press& press, Milliseconds time, const Reading& reading) const {
    const auto read = [&](const Press& one) { return reading ? reading(one) : action_of(one); };
    const std::optional<std::size_t> action = read(press);
    if (!action || *action >= button_count || press.repeat) return {};
    const auto button = static_cast<Button>(*action);
    if (press.down) return {{time, button, false}, {time, button, true}};
    if (std::ranges::any_of(held_, [&](const Press& held) { return read(held) == action; })) return {};
    return {{time, button, false}};
}

std::vector<Button> Controls::held_buttons(const Reading& reading) const {
    std::vector<Button> buttons;
    for (const Press& held : held_) {
        const std::optional<std::size_t> action = reading ? reading(held) : action_of(held);
        if (!action || *action >= button_count) continue;
        const auto button = static_cast<Button>(*action);
        const bool moves = button == Button::left || button == Button::right || button == Button::soft_drop;
        const bool is_early = button == Button::hold ? settings_.early_hold : settings_.early_turn;
        if (moves || (is_early && button != Button::hard_drop)) buttons.push_back(button);
    }
    // The other buttons are meant for the piece that comes out of the hold.
    std::ranges::stable_sort(buttons, {}, [](Button button) { return button != Button::hold; });
    return buttons;
}

std::optional<std::size_t> Controls::action_of(const Press& press) const {
    if (press.source == Press::Source::touch) return press.code;
    const bool is_key = press.source == Press::Source::keyboard;
    return is_key ? action_among(settings_.keys, swapped(press.code)) : action_among(settings_.buttons, press.code);
}

Hint Controls::hint(std::size_t action) const {
    if (source_ == Press::Source::controller) return binding_hint(source_, settings_.buttons[action], action);
    std::vector<int> keys = settings_.keys[action];
    for (int& code : keys) code = swapped(code);
    return binding_hint(Press::Source::keyboard, keys, action);
}

Hint Controls::move_hint() const { return {{hint(Button::left).caps[0], hint(Button::right).caps[0]}, tr("Move")}; }

Hint Controls::accept_hint(std::string label) const {
    return {{source_ == Press::Source::controller ? "A" : key_cap(SDLK_RETURN)}, std::move(label)};
}

std::string name_of(Press::Source source, int code) {
    if (source == Press::Source::controller) {
        // Not a phrase: what is printed on them.
        constexpr std::array names{"A",  "B",  "X",  "Y", "Back", "Guide", "Start", "L3",
                                   "R3", "LB", "RB", "↑", "↓",    "←",     "→"};
        return code < std::ssize(names) ? names[code] : tr("Button {0}", code);
    }
    const Cap cap = key_cap(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    if (const Arrow* const arrow = std::get_if<Arrow>(&cap))
        return std::array{"←", "→", "↑", "↓"}[static_cast<std::size_t>(*arrow)];
    const auto& name = std::get<std::string>(cap);
    return name.empty() ? tr("Key {0}", code) : name;
}

std::optional<Navigation> navigation_of(const Press& press) {
    if (press.source == Press::Source::touch) return std::nullopt;
    struct Meaning {
        int key;
        int button;
        Navigation navigation;
    };
    constexpr std::array<Meaning, 8> meanings{{
        {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, Navigation::up},
        {SDL_SCANCODE_UP, stick_up, Navigation::up},
        {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, Navigation::down},
        {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, Navigation::left},
        {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Navigation::right},
        {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A, Navigation::accept},
        {SDL_SCANCODE_KP_ENTER, SDL_CONTROLLER_BUTTON_START, Navigation::accept},
        {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B, Navigation::back},
    }};
    const auto found = std::ranges::find(meanings, press.code,
                                         press.source == Press::Source::keyboard ? &Meaning::key : &Meaning::button);
    // Holding an arrow scrolls, but holding Enter or Esc must not run through several screens.
    if (!press.down || found == meanings.end() || (press.repeat && found->navigation >= Navigation::accept)) {
        return std::nullopt;
    }
    return found->navigation;
}

void Seating::note(const Press& press) {
    if (is_shared_ && press.source == Press::Source::controller && !second_controller_)
        second_controller_ = press.device;
}

void Seating::forget_unplugged() {
    if (second_controller_ && SDL_GameControllerFromInstanceID(*second_controller_) == nullptr)
        second_controller_.reset();
}

std::optional<std::size_t> Seating::action_at(std::size_t seat, const Press& press) const {
    if (is_shared_ && !second_controller_ && press.source != Press::Source::touch) {
        if (press.source != Press::Source::keyboard) return std::nullopt;
        return action_among(seat == 0 ? settings_.left_keys : settings_.right_keys, press.code);
    }
    const bool is_second = press.source == Press::Source::controller && press.device == second_controller_;
    return is_second == (seat == 1) ? controls_.action_of(press) : std::nullopt;
}

Controls::Reading Seating::reading(std::size_t seat) const {
    return [this, seat](const Press& press) { return action_at(seat, press); };
}

std::vector<Hint> Seating::hints(const Rules& rules) const {
    std::vector<Hint> hints;
    for (std::size_t seat = 0; seat < players(); ++seat) {
        const auto hint = [&](Button button) {
            const auto action = static_cast<std::size_t>(button);
            if (!is_shared_) return controls_.hint(action);
            if (second_controller_ && seat == 1)
                return binding_hint(Press::Source::controller, settings_.buttons[action], action);
            const Bindings& split = seat == 0 ? settings_.left_keys : settings_.right_keys;
            return binding_hint(Press::Source::keyboard, (second_controller_ ? settings_.keys : split)[action], action);
        };
        if (is_shared_) hints.push_back({.label = tr("Player {0}:", seat + 1), .begins_line = true});
        hints.push_back({{hint(Button::left).caps[0], hint(Button::right).caps[0]}, tr("Move")});
        hints.push_back(hint(Button::turn));
        if (rules.turns_back) hints.push_back(hint(Button::turn_back));
        if (rules.turns_back && !is_shared_) hints.push_back(hint(Button::half_turn));
        hints.insert(hints.end(), {hint(Button::soft_drop), hint(Button::hard_drop)});
        if (rules.hold) hints.push_back(hint(Button::hold));
    }
    return hints;
}

void Controllers::start() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::vector<Press> Controllers::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* const controller = SDL_GameControllerOpen(event.cdevice.which)) {
                open_.insert_or_assign(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                                       decltype(open_)::mapped_type(controller, SDL_GameControllerClose));
            }
            return {};
        case SDL_CONTROLLERDEVICEREMOVED: open_.erase(event.cdevice.which); return {};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return {press_on(event.cbutton.which, event.cbutton.button, event.cbutton.state == SDL_PRESSED)};
        case SDL_CONTROLLERAXISMOTION: return move_stick(event.caxis);
        default: return {};
    }
}

std::vector<Press> Controllers::move_stick(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return {};
    int& held = stick_[{event.which, event.axis}];
    // It lets go nearer the middle than it takes hold, so that a trembling thumb does not tap.
    const int threshold = held * event.value > 0 ? 12'000 : 18'000;
    const int sign = event.value < 0 ? -1 : 1;
    const int pushed = std::abs(event.value) < threshold ? 0 : sign;
    const auto button = [&](int way) -> int {
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) return way < 0 ? stick_up : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        return way < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    };
    std::vector<Press> presses;
    if (pushed != held && held != 0) presses.push_back(press_on(event.which, button(held), false));
    if (pushed != held && pushed != 0) presses.push_back(press_on(event.which, button(pushed), true));
    held = pushed;
    return presses;
}

}  // namespace tetris::ui
