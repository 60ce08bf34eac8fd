// The whole window on SDL's dummy drivers, fed with made-up events and time.

#include <SDL.h>

#include "support.hpp"
#include "temporary_folder.hpp"
#include "ui/frame_clock.hpp"
#include "ui/screens/gallery_screen.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/playback_screen.hpp"
#include "ui/screens/settings_screen.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

class Desk {
public:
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
    void tap(std::initializer_list<SDL_Scancode> places) {
        for (const SDL_Scancode place : places) {
            key(place, true);
            key(place, false);
            app.draw();
        }
    }
    PlayScreen& play() { return app.open<PlayScreen>(Setup{}, PlayScreen::Player::person); }

    test::TemporaryFolder folder;
    App app{launch()};

private:
    [[nodiscard]] Launch launch() const {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        SDL_setenv("XDG_DATA_HOME", folder.path().string().c_str(), 1);
        return {.settings_file = folder / "settings.json", .seed = 1};
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "Losing focus pauses and releases every key, and nothing moves while paused") {
    const PlayScreen& screen = play();
    const Game& game = screen.match().game();
    key(SDL_SCANCODE_LEFT, true);
    const Piece before = game.piece();
    SDL_Event lost{};
    lost.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    app.handle(lost);
    REQUIRE(screen.is_paused());

    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE, SDL_SCANCODE_X});
    app.update(10s);
    CHECK_FALSE(app.next_update());
    tap({SDL_SCANCODE_P});
    app.update(900ms);
    CHECK(game.piece() == before);
    app.update(200ms);
    CHECK(game.piece() == before.moved(0, -1));
}

TEST_CASE_METHOD(Desk, "The keyboard's own repeat does nothing in play") {
    const Game& game = play().match().game();
    key(SDL_SCANCODE_SPACE, true);
    tap({SDL_SCANCODE_P, SDL_SCANCODE_P});
    key(SDL_SCANCODE_SPACE, true, true);
    CHECK(game.tally().pieces == 1);
}

TEST_CASE_METHOD(Desk, "Keys go by their place on AZERTY, and no input method is listening") {
    const Game& game = play().match().game();
    key(SDL_SCANCODE_W, true, false, SDLK_z);
    CHECK_FALSE(game.held());
    key(SDL_SCANCODE_Z, true, false, SDLK_w);
    CHECK(game.held());
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("Dragging the window or waking from sleep does not jump the game ahead") {
    FrameClock::Time now{};
    FrameClock clock(now);
    CHECK(clock.tick(now += 990ms, 1000ms) == 990ms);
    CHECK(clock.tick(now += 1h, 1000ms) <= 20ms);
    Milliseconds total{};
    for (int frame = 0; frame < 144; ++frame) total += clock.tick(now += 6945us, 7ms);
    CHECK(total == 1000ms);
}

TEST_CASE_METHOD(Desk, "A controller works when plugged in during a game, and pauses it when pulled out") {
    const PlayScreen& screen = play();
    const Game& game = screen.match().game();
    Controllers::start();
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    REQUIRE(index >= 0);
    pump();
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    REQUIRE(pad != nullptr);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    pump();
    CHECK(game.tally().pieces == 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    pump();
    CHECK(game.is_down(Button::left));
    SDL_JoystickDetachVirtual(index);
    pump();
    CHECK(screen.is_paused());
    CHECK_FALSE(game.is_down(Button::left));
}

TEST_CASE_METHOD(Desk, "Rebinding a key that is in use swaps the two, and is saved") {
    app.open<SettingsScreen>();
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE});
    CHECK(app.settings().keys[static_cast<std::size_t>(Button::left)] == std::vector<int>{SDL_SCANCODE_SPACE});
    CHECK(app.settings().keys[static_cast<std::size_t>(Button::hard_drop)] == std::vector<int>{SDL_SCANCODE_LEFT});
    CHECK_SAYS(read_file(folder / "settings.json", mebibyte), R"("left": ["Space"])");
}

TEST_CASE_METHOD(Desk, "The player follows saves of its file, and keeps the last good picture") {
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1]]})");
    const Playback& playback =
        app.open<PlaybackScreen>(Showing{{.panels = {{{.entries = {{}}}}}}, folder / "a.json"}).playback();
    app.update(1s);
    save_file(folder / "a.json", R"({"block_order": [[5, 0, 0, 1], [5, 0, 2, 1], [5, 0, 4, 1]]})");
    app.update(1s);
    CHECK(playback.position() == 3);
    save_file(folder / "a.json", "{");
    app.update(1s);
    tap({SDL_SCANCODE_LEFT});
    CHECK(playback.position() == 2);
}

TEST_CASE_METHOD(Desk, "A looping script starts again on an empty field") {
    const Playback& playback =
        app.open<PlaybackScreen>(Showing{.artwork = {.panels = {{{.entries = {{}}}}}}, .loop = true}).playback();
    app.update(1s);
    CHECK(playback.position() == 1);
    app.update(3s);
    CHECK(playback.players()[0].field().stack().height() == 0);
}

TEST_CASE_METHOD(Desk, "A dropped image opens in the editor, which saves it among the user's art") {
    app.open<GalleryScreen>();
    app.on_drop([this](const std::filesystem::path& file) { open_file(app, file); });
    SDL_Event drop{};
    drop.drop = {.type = SDL_DROPFILE,
                 .file = SDL_strdup(test::source_file("assets/gallery/04-heart.xpm").string().c_str())};
    app.handle(drop);
    tap({SDL_SCANCODE_S});
    while (app.next_update() && app.next_update() < 100ms) app.update(1ms);
    CHECK(thumbnail_of(folder / "tetris/art/04-heart.json").title == "Heart");
}

TEST_CASE("The canvas repaints only what has changed") {
    Canvas canvas;
    const Surface screen = make_surface(640, 480);
    const auto frame_with_block_at = [&](int x) {
        canvas.begin({640, 480});
        canvas.fill({0, 0, 640, 480}, rgb(0x101010));
        canvas.fill({x, 70, 10, 10}, rgb(0xFF0000));
        return canvas.finish(*screen).size();
    };
    frame_with_block_at(5);
    CHECK(frame_with_block_at(5) == 0);
    CHECK(frame_with_block_at(300) == 2);
    CHECK(rgb(pixel_row(*screen, 72)[6]) == rgb(0x101010));
    CHECK(rgb(pixel_row(*screen, 72)[302]) == rgb(0xFF0000));
}

TEST_CASE("Every sound is audible and unclipped, and the music is 24 whole bars") {
    const auto peak = [](const Samples& samples) {
        return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
    };
    for (int sound = 0; sound < sound_count; ++sound) CHECK(peak(samples_of(static_cast<Sound>(sound))) > 2000);
    const Samples music = music_samples();
    CHECK(peak(music) < 32'000);
    CHECK(music.size() == 24 * 8 * (205 * sample_rate / 1000));
}
