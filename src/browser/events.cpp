// The page's keys, mouse and fingers as SDL's events. SDL's own listeners would go by a key's letter and not its place,
// and keep the browser from pasting.

#include <array>
#include <cctype>
#include <string>
#include <string_view>

#include <SDL.h>
#include <emscripten/bind.h>

namespace tetris::browser {
namespace {

using emscripten::val;

/// Unlike `SDL_PushEvent`, it keeps the event's own time, by which a flick is told from a drag.
void post(SDL_Event event) { SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0); }

/// From a KeyboardEvent's `code`. Most differ from SDL's name only by a prefix.
SDL_Scancode scancode_of(std::string code) {
    // Not a phrase: the names of keys.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 32> names{{{"Key", ""},
                                                                                   {"Digit", ""},
                                                                                   {"Arrow", ""},
                                                                                   {"NumpadAdd", "Keypad +"},
                                                                                   {"NumpadSubtract", "Keypad -"},
                                                                                   {"NumpadMultiply", "Keypad *"},
                                                                                   {"NumpadDivide", "Keypad /"},
                                                                                   {"NumpadDecimal", "Keypad ."},
                                                                                   {"Numpad", "Keypad "},
                                                                                   {"Enter", "Return"},
                                                                                   {"Minus", "-"},
                                                                                   {"Equal", "="},
                                                                                   {"BracketLeft", "["},
                                                                                   {"BracketRight", "]"},
                                                                                   {"Backslash", "\\"},
                                                                                   {"Semicolon", ";"},
                                                                                   {"Quote", "'"},
                                                                                   {"Backquote", "`"},
                                                                                   {"Comma", ","},
                                                                                   {"Period", "."},
                                                                                   {"Slash", "/"},
                                                                                   {"ShiftLeft", "Left Shift"},
                                                                                   {"ShiftRight", "Right Shift"},
                                                                                   {"ControlLeft", "Left Ctrl"},
                                                                                   {"ControlRight", "Right Ctrl"},
                                                                                   {"AltLeft", "Left Alt"},
                                                                                   {"AltRight", "Right Alt"},
                                                                                   {"MetaLeft", "Left GUI"},
                                                                                   {"MetaRight", "Right GUI"},
                                                                                   {"ContextMenu", "Application"},
                                                                                   {"NumLock", "Numlock"},
                                                                                   {"IntlBackslash", "#"}}};
    for (const auto& [start, ours] : names) {
        if (!code.starts_with(start)) continue;
        code.replace(0, start.size(), ours);
        break;
    }
    return SDL_GetScancodeFromName(code.c_str());
}

void on_key(const val& key, bool is_down) {
    const SDL_Scancode place = scancode_of(key["code"].as<std::string>());
    const auto typed = key["key"].as<std::string>();
    const bool is_letter = typed.size() == 1 && std::isalpha(static_cast<unsigned char>(typed[0])) != 0;
    const auto held = [&](const char* name, int bit) { return key[name].isTrue() ? bit : 0; };
    const int modifiers = held("ctrlKey", KMOD_LCTRL) | held("metaKey", KMOD_LGUI) | held("shiftKey", KMOD_LSHIFT) |
                          held("altKey", KMOD_LALT);
    post({.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                  .state = static_cast<Uint8>(is_down),
                  .repeat = static_cast<Uint8>(key["repeat"].isTrue()),
                  .keysym = {place, is_letter ? std::tolower(typed[0]) : SDL_GetKeyFromScancode(place),
                             static_cast<Uint16>(modifiers)}}});
}

/// `phase` is 1 for down, -1 for up and 0 for a move.
void on_mouse(int phase, int button, int x, int y) {
    if (phase == 0) return post({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    post({.button = {.type = phase > 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = static_cast<Uint8>(SDL_BUTTON_LEFT + button),
                     .x = x,
                     .y = y}});
}

/// `x` and `y` run from 0 to 1.
void on_finger(int phase, int finger, float x, float y, double milliseconds) {
    constexpr std::array<Uint32, 3> types{SDL_FINGERUP, SDL_FINGERMOTION, SDL_FINGERDOWN};
    post({.tfinger = {.type = types[phase + 1],
                      .timestamp = static_cast<Uint32>(milliseconds),
                      .fingerId = finger,
                      .x = x,
                      .y = y}});
}

void on_wheel(int steps) { post({.wheel = {.type = SDL_MOUSEWHEEL, .y = steps}}); }
void on_focus_lost() { post({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}); }
void on_file(const std::string& path) { post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}}); }
void on_link(const std::string& link) { post({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(link.c_str())}}); }

/// A browser sends no events for a controller, so the page looks in each frame.
bool poll_controllers() {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERDEVICEREMAPPED) == SDL_TRUE;
}

EMSCRIPTEN_BINDINGS(events) {
    emscripten::function("onKey", on_key);
    emscripten::function("onMouse", on_mouse);
    emscripten::function("onFinger", on_finger);
    emscripten::function("onWheel", on_wheel);
    emscripten::function("onFocusLost", on_focus_lost);
    emscripten::function("onFile", on_file);
    emscripten::function("onLink", on_link);
    emscripten::function("pollControllers", poll_controllers);
}

}  // namespace
}  // namespace tetris::browser
