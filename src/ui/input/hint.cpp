#include "ui/input/hint.hpp"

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

}  // namespace tetris::ui
