#include "io/system/files.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/frame_clock.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

TEST_CASE_METHOD(Desk, "Losing focus pauses and releases every key, and nothing moves while paused") {
    const GameScreen& screen = play();
    const Game& game = screen.loop().match().game();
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
    count_down();
    app.update(900ms);
    CHECK(game.piece() == before);
    app.update(200ms);
    CHECK(game.piece() == before.moved(0, -1));
}

TEST_CASE_METHOD(Desk, "The keyboard's own repeat does nothing in play") {
    const Game& game = play().loop().match().game();
    key(SDL_SCANCODE_SPACE, true);
    tap({SDL_SCANCODE_P, SDL_SCANCODE_P});
    count_down();
    key(SDL_SCANCODE_SPACE, true, true);
    CHECK(game.tally().pieces == 1);
}

TEST_CASE_METHOD(Desk, "Keys go by their place on AZERTY, and no input method is listening") {
    const Game& game = play().loop().match().game();
    key(SDL_SCANCODE_W, true, false, SDLK_z);
    CHECK_FALSE(game.position().held());
    key(SDL_SCANCODE_Z, true, false, SDLK_w);
    CHECK(game.position().held());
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
    const GameScreen& screen = play();
    const Game& game = screen.loop().match().game();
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
    open_settings(shell);
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE});
    CHECK(settings.keys[static_cast<std::size_t>(Button::left)] == std::vector<int>{SDL_SCANCODE_SPACE});
    CHECK(settings.keys[static_cast<std::size_t>(Button::hard_drop)] == std::vector<int>{SDL_SCANCODE_LEFT});
    CHECK_SAYS(read_file(folder / "settings.json", mebibyte), R"("left": ["Space"])");
}

TEST_CASE_METHOD(Desk, "Pointing at a row that a turned settings page lacks chooses its last one") {
    open_settings(shell);
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    mouse(SDL_MOUSEMOTION, {440, 100});
    // The long page is still the one on screen.
    key(SDL_SCANCODE_TAB, true);
    mouse(SDL_MOUSEMOTION, {440, 540});
    tap({SDL_SCANCODE_RETURN});
    type("http://localhost/");
    tap({SDL_SCANCODE_RETURN});
    CHECK(settings.site == "http://localhost/");
}

TEST_CASE_METHOD(Desk, "A second key on one action counts while the first is still down") {
    const Game& game = play().loop().match().game();
    key(SDL_SCANCODE_Z, true);
    tap({SDL_SCANCODE_SPACE});
    const Tetromino second = game.piece().type;
    key(SDL_SCANCODE_C, true);
    CHECK(game.position().held() == second);
    key(SDL_SCANCODE_Z, false);
    CHECK(game.is_down(Button::hold));
    key(SDL_SCANCODE_C, false);
    CHECK_FALSE(game.is_down(Button::hold));
}

TEST_CASE_METHOD(Desk, "A side key held through a restart or a pause goes on moving, and a drop key does not drop") {
    const GameScreen& screen = play();
    const auto game = [&]() -> const Game& { return screen.loop().game(); };
    key(SDL_SCANCODE_LEFT, true);
    key(SDL_SCANCODE_SPACE, true);
    tap({SDL_SCANCODE_R});
    count_down();
    app.update(140ms);
    CHECK(game().tally().pieces == 0);
    CHECK_FALSE(Position(game().position()).shift(-1));

    tap({SDL_SCANCODE_P});
    key(SDL_SCANCODE_LEFT, false);
    key(SDL_SCANCODE_RIGHT, true);
    tap({SDL_SCANCODE_P});
    count_down();
    app.update(500ms);
    CHECK_FALSE(Position(game().position()).shift(1));
}

TEST_CASE_METHOD(Desk, "A Sprint that is ended early is not called finished") {
    const GameScreen& screen = play({.mode = Mode("sprint")});
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    CHECK_FALSE(screen.is_paused());
    CHECK(screen.card().title == "Game ended");
}

TEST_CASE_METHOD(Desk, "Handling that is changed while paused holds at once") {
    const Game& game = play().loop().match().game();
    tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    type("900");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P});
    count_down();
    const int x = game.piece().pivot.x;
    key(SDL_SCANCODE_LEFT, true);
    app.update(800ms);
    CHECK(game.piece().pivot.x == x - 1);
}

TEST_CASE("The frame cap gives as many frames as it says") {
    for (const int cap : {10, 60, 144, 240, 360}) {
        FrameClock::Time now{};
        FrameClock clock(now);
        int frames = 0;
        for (; now < FrameClock::Time(10s); now += clock.left_of(0ms, now) + 100us) {
            clock.tick(now, 0ms);
            frames += clock.take_frame(now, cap) ? 1 : 0;
        }
        CHECK(frames == 10 * cap);
    }
}

TEST_CASE_METHOD(Desk, "The screen saver waits for a game, and for a controller in the menus") {
    const auto saver_may_start = [this] {
        app.draw();
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    play();
    CHECK_FALSE(saver_may_start());
    tap({SDL_SCANCODE_P});
    CHECK(saver_may_start());

    SDL_Event press{};
    press.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_DPAD_DOWN, .state = SDL_PRESSED};
    app.handle(press);
    CHECK_FALSE(saver_may_start());
    app.update(1min);
    CHECK(app.next_update() == 1min);
    app.update(1min);
    CHECK(saver_may_start());
}
