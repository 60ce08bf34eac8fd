#include "ui/input/hint.hpp"

#include <SDL_keyboard.h>

namespace tetris::ui {

Hint accept_hint(Press::Source source, std::string label) {
    return {{source == Press::Source::keyboard ? "Return" : "A"}, std::move(label)};
}

Hint shortcut(SDL_Keycode key, std::string label, std::function<void()> action) {
    return {{SDL_GetKeyName(key)}, std::move(label), std::move(action), key};
}

Hint control_shortcut(SDL_Keycode key, std::string label, std::function<void()> action) {
    return {{std::string("Ctrl+") + SDL_GetKeyName(key)}, std::move(label), std::move(action), key, true};
}

}  // namespace tetris::ui
