#pragma once

#include <SDL.h>

#include "support.hpp"
#include "temporary_folder.hpp"
#include "ui/app.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/studio/opened_file.hpp"
#include "ui/studio/playback_screen.hpp"

namespace tetris::ui {

/// The whole window on SDL's dummy drivers, fed with made-up events and time.
class Desk {
public:
    explicit Desk(std::optional<std::uint64_t> seed = 1, std::unique_ptr<Window> window = nullptr)
        : app(launch(seed), std::move(window)) {}

    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) app.handle(event);
    }
    void key(SDL_Scancode place, bool down, bool repeat = false, SDL_Keycode symbol = SDLK_UNKNOWN) {
        SDL_Event event{};
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                     .state = static_cast<Uint8>(down),
                     .repeat = static_cast<Uint8>(repeat),
                     .keysym = {place, symbol != SDLK_UNKNOWN ? symbol : SDL_GetKeyFromScancode(place)}};
        app.handle(event);
    }
    void press_with(Uint16 modifiers, SDL_Scancode place) {
        SDL_Event event{};
        event.key = {
            .type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, SDL_GetKeyFromScancode(place), modifiers}};
        app.handle(event);
        key(place, false);
    }
    void press_with_control(SDL_Scancode place) { press_with(KMOD_LCTRL, place); }

    void press(SDL_Scancode place) {
        key(place, true);
        key(place, false);
    }
    void tap(std::initializer_list<SDL_Scancode> places) {
        for (const SDL_Scancode place : places) {
            press(place);
            settle();
            app.draw();
        }
    }
    void mouse(Uint32 type, Point at, Uint8 button = SDL_BUTTON_LEFT) {
        SDL_Event event{};
        if (type == SDL_MOUSEMOTION) {
            event.motion = {.type = type, .x = at.x, .y = at.y};
        } else {
            event.button = {.type = type, .button = button, .x = at.x, .y = at.y};
        }
        app.handle(event);
    }

    void type(const std::string& text) {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        text.copy(static_cast<char*>(event.text.text), sizeof event.text.text - 1);
        app.handle(event);
    }
    template <class AScreen>
    AScreen& top() {
        return dynamic_cast<AScreen&>(shell.top());
    }

    /// Lets every job run to its end, and those that follow from it.
    void settle() {
        do {
            app.update({});
        } while (shell.jobs.wait_for_all());
    }

    bool shows(const std::string& words) { return std::ranges::count(app.labels(), words, &Label::words) > 0; }
    /// The text that is drawn straight after a caption.
    std::string value_under(const std::string& caption) {
        const std::vector<Label> labels = app.labels();
        const auto found = std::ranges::find(labels, caption, &Label::words);
        return labels.end() - found > 1 ? found[1].words : "";
    }

    void count_down() { app.update(countdown_length); }
    GameScreen& play(const Setup& setup = {}) {
        open_game(shell, setup, Player::person);
        settle();
        count_down();
        return top<GameScreen>();
    }

    test::TemporaryFolder folder;
    UserFolder user{folder.path()};
    App app;
    Shell& shell = app.shell();
    const Settings& settings = shell.preferences.settings;
    const Messages& messages = shell.messages;

private:
    [[nodiscard]] Launch launch(std::optional<std::uint64_t> seed) const {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        return {
            .folders = {user, test::source_file("config/art"), folder.path(), folder / "Videos", folder / "Pictures"},
            .preferences = {.file = folder / "settings.json", .seed = seed}};
    }
};

}  // namespace tetris::ui
