#include "ui/input/controls.hpp"

#include <algorithm>

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include "words/catalogue.hpp"

namespace tetris::ui {

Cap key_cap(SDL_Keycode key) {
    switch (key) {
        case SDLK_LEFT: return Arrow::left;
        case SDLK_RIGHT: return Arrow::right;
        case SDLK_UP: return Arrow::up;
        case SDLK_DOWN: return Arrow::down;
        case SDLK_RETURN: return tr("Enter");
        case SDLK_ESCAPE: return tr("Esc");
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

int Controls::swapped(int scancode) const {
    if (swapped_ && scancode == SDL_SCANCODE_UP) return SDL_SCANCODE_SPACE;
    return swapped_ && scancode == SDL_SCANCODE_SPACE ? SDL_SCANCODE_UP : scancode;
}

void Controls::note(const Press& press) {
    if (press.down) source_ = press.source;
    if (press.repeat) return;
    std::erase_if(held_, [&](const Press& held) { return held.source == press.source && held.code == press.code; });
    if (press.down) held_.push_back(press);
}

std::vector<Input> Controls::inputs_for(const Press& press, Milliseconds time) const {
    const std::optional<std::size_t> action = action_of(press);
    if (!action || *action >= button_count || press.repeat) return {};
    const auto button = static_cast<Button>(*action);
    if (press.down) return {{time, button, false}, {time, button, true}};
    if (std::ranges::any_of(held_, [&](const Press& held) { return action_of(held) == action; })) return {};
    return {{time, button, false}};
}

std::vector<Input> Controls::held_moves(Milliseconds time) const {
    std::vector<Input> inputs;
    for (const Press& held : held_) {
        for (const Button button : {Button::left, Button::right, Button::soft_drop}) {
            if (action_of(held) == static_cast<std::size_t>(button)) inputs.push_back({time, button, true});
        }
    }
    return inputs;
}

std::optional<std::size_t> Controls::action_of(const Press& press) const {
    const bool is_key = press.source == Press::Source::keyboard;
    const Bindings& bindings = is_key ? settings_.keys : settings_.buttons;
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        if (std::ranges::count(bindings[action], is_key ? swapped(press.code) : press.code) > 0) return action;
    }
    return std::nullopt;
}

Hint Controls::hint(std::size_t action) const {
    const bool is_key = source_ == Press::Source::keyboard;
    const std::vector<int>& codes = (is_key ? settings_.keys : settings_.buttons)[action];
    return {{codes.empty() ? tr("none") : cap_of(source_, is_key ? swapped(codes[0]) : codes[0])},
            action_labels[action].text()};
}

Hint Controls::move_hint() const { return {{hint(Button::left).caps[0], hint(Button::right).caps[0]}, tr("Move")}; }

Hint Controls::accept_hint(std::string label) const {
    return {{source_ == Press::Source::keyboard ? key_cap(SDLK_RETURN) : "A"}, std::move(label)};
}

std::string name_of(Press::Source source, int code) {
    if (source == Press::Source::controller) {
        // Not a phrase: what is printed on them.
        constexpr std::array names{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "L3",
                                   "R3", "LB", "RB", "Up", "Down", "Left",  "Right"};
        return code < std::ssize(names) ? names[code] : tr("Button {0}", code);
    }
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    return name.empty() ? tr("Key {0}", code) : name;
}

std::optional<Navigation> navigation_of(const Press& press) {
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
    const auto* const found = std::ranges::find(
        meanings, press.code, press.source == Press::Source::keyboard ? &Meaning::key : &Meaning::button);
    // Holding an arrow scrolls, but holding Enter or Esc must not run through several screens.
    if (!press.down || found == meanings.end() || (press.repeat && found->navigation >= Navigation::accept)) {
        return std::nullopt;
    }
    return found->navigation;
}

}  // namespace tetris::ui
