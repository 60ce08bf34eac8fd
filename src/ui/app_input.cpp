// How the App passes SDL's events on to the screen on top.

#include <algorithm>
#include <ranges>

#include "io/system/file_names.hpp"
#include "ui/app.hpp"

namespace tetris::ui {
namespace {

/// On a layout such as Russian no key types a Latin letter, so shortcuts go by the letter that a US keyboard has there.
SDL_Keycode shortcut_key(const SDL_Keysym& key) {
    const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool is_not_ascii = key.sym == SDLK_UNKNOWN || (key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0);
    return is_letter_key && is_not_ascii ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

Press press_of(const SDL_KeyboardEvent& event) {
    return {.code = event.keysym.scancode,
            .down = event.state == SDL_PRESSED,
            .repeat = event.repeat != 0,
            .key = shortcut_key(event.keysym),
            .control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            .shift = (event.keysym.mod & KMOD_SHIFT) != 0,
            .alt = (event.keysym.mod & KMOD_ALT) != 0};
}

/// Returns whether the press is the shortcut of one of the hints.
bool follow_hint(const std::vector<Hint>& hints, const Press& press) {
    const auto found = std::ranges::find_if(hints, [&](const Hint& hint) {
        return hint.key != SDLK_UNKNOWN && hint.key == press.key && hint.control == press.control;
    });
    if (found != hints.end() && !press.repeat) found->action();
    return found != hints.end();
}

Sound sound_of(Navigation navigation) {
    if (navigation == Navigation::accept) return Sound::menu_accept;
    return navigation == Navigation::back ? Sound::menu_back : Sound::menu_move;
}

}  // namespace

void App::handle(const SDL_Event& event) {
    if (shell_.empty()) return;
    if (shell_.is_waiting() && event.type != SDL_WINDOWEVENT) {
        held_back_.push_back(event);
        return;
    }
    switch (event.type) {
        case SDL_QUIT: shell_.quit(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: shell_.messages.attempt([&] { handle_press(press_of(event.key)); }); break;
        case SDL_TEXTINPUT: shell_.top().on_text(static_cast<const char*>(event.text.text)); break;
        case SDL_TEXTEDITING:
            shell_.top().on_composing(static_cast<const char*>(event.edit.text), event.edit.start);
            break;
        case SDL_TEXTEDITING_EXT: {
            const std::unique_ptr<char, void (*)(void*)> text(event.editExt.text, SDL_free);
            shell_.top().on_composing(text.get(), event.editExt.start);
            break;
        }
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_mouse(event); break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0 && !drag_) shell_.top().on_wheel(event.wheel.y, pointer_.at);
            break;
        case SDL_DROPFILE: {
            const std::unique_ptr<char, void (*)(void*)> name(event.drop.file, SDL_free);
            shell_.messages.attempt([&] { open_file(shell_, path_from(name.get())); });
            break;
        }
        case SDL_AUDIODEVICEADDED:
        case SDL_AUDIODEVICEREMOVED: shell_.speaker.on_device_change(event.adevice); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_input();
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_.at = no_mouse;
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                canvas_.invalidate();
            }
            break;
        default:
            for (const Press& press : controllers_.handle(event)) handle_press(press);
            if (event.type == SDL_CONTROLLERDEVICEREMOVED) lose_input();
    }
}

void App::lose_input() {
    shell_.controls.forget_held();
    drag_ = nullptr;
    pointer_.shift = pointer_.alt = false;
    shell_.top().on_input_lost();
}

void App::handle_press(const Press& press) {
    if (shell_.empty()) return;
    shell_.controls.note(press);
    pressed_ = true;
    if (press.source == Press::Source::keyboard) {
        // Noted in step with the events, since the keyboard's own state runs ahead of the clicks that are waiting.
        pointer_.shift = press.shift;
        pointer_.alt = press.alt;
    }
    if (press.source == Press::Source::controller) controller_in_use_for_ = std::chrono::minutes(2);
    if (press.down && !press.repeat) shell_.messages.on_key_press();
    if (press.key == SDLK_F11) {
        if (press.down && !press.repeat) window_.toggle_full_screen();
        return;
    }
    Screen& screen = shell_.top();
    if (screen.on_press(press) || !press.down) return;
    const std::optional<Navigation> navigation = navigation_of(press);
    if (navigation) shell_.speaker.play(sound_of(*navigation));
    // The export's bar lies over the screen's hints, so its keys come first.
    if (follow_hint(shell_.exporter.hints(), press) || follow_hint(screen.hints(), press)) return;
    if (navigation) screen.on_navigate(*navigation);
}

void App::handle_mouse(const SDL_Event& event) {
    forget_covered_screen();
    const bool moved = event.type == SDL_MOUSEMOTION;
    const Point before = pointer_.at;
    pointer_.at =
        window_.to_pixels(moved ? Point{event.motion.x, event.motion.y} : Point{event.button.x, event.button.y});
    // A window that opens under a resting pointer hears of it as motion, which must not choose anything.
    if (moved && (before == no_mouse || before == pointer_.at)) return;
    if (drag_) {
        drag_(pointer_);
        if (event.type != SDL_MOUSEBUTTONUP || event.button.button != drag_button_) return;
        drag_ = nullptr;
        shell_.top().on_drag_end();
        return;
    }
    if (event.type == SDL_MOUSEBUTTONUP) return;

    // What was drawn last lies on top.
    const auto from_top = std::views::reverse(hotspots_);
    const auto found = std::ranges::find_if(
        from_top, [&](const Hotspot& spot) { return spot.rect.contains(pointer_.at) && (!moved || spot.on_hover); });
    if (found == from_top.end()) return;
    // A copy, because a click may close the screen and clear the list.
    const Hotspot spot(*found);  // NOLINT(performance-unnecessary-copy-initialization)
    if (spot.on_hover) spot.on_hover();
    if (moved) return;
    drag_button_ = event.button.button;
    pointer_.right_button = event.button.button == SDL_BUTTON_RIGHT;
    pointer_.middle_button = event.button.button == SDL_BUTTON_MIDDLE;
    drag_ = spot.on_drag;
    if (spot.on_drag) spot.on_drag(pointer_);
    if (!spot.on_click || event.button.button != SDL_BUTTON_LEFT) return;
    shell_.speaker.play(Sound::menu_accept);
    spot.on_click();
}

}  // namespace tetris::ui
