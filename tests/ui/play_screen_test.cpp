#include "bot/bot.hpp"
#include "bot/bot_game.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/practice_request.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

TEST_CASE_METHOD(Desk, "The countdown is no game time, and a key pressed at its very end is not charged") {
    open_game(shell, {}, ui::Player::person);
    const Game& game = top<GameScreen>().loop().match().game();
    const int x = game.piece().pivot.x;
    app.update(countdown_length - 20ms);
    tap({SDL_SCANCODE_SPACE});
    key(SDL_SCANCODE_LEFT, true);
    app.update(500ms);
    CHECK(game.elapsed() == 0ms);
    CHECK(game.tally().pieces == 0);
    app.update(100ms);
    CHECK(game.piece().pivot.x == x - 1);
}

TEST_CASE_METHOD(Desk, "A game with a chosen seed is kept as a replay, but not ranked") {
    const GameScreen& screen = play();
    for (int i = 0; i < 20; ++i) press(SDL_SCANCODE_SPACE);
    settle();
    CHECK_SAYS(screen.card().remark, "chosen seed");
    CHECK(std::filesystem::exists(folder / "replays"));
    CHECK_FALSE(std::filesystem::exists(user.scores()));
}

TEST_CASE_METHOD(Desk, "Two friends split the keyboard until one of them takes a controller") {
    const GameScreen& screen = play({.mode = Mode("versus"), .opponent = {Opponent::Kind::a_friend}});
    const auto pieces = [&] {
        return std::pair(screen.loop().match(0).game().tally().pieces, screen.loop().match(1).game().tally().pieces);
    };
    tap({SDL_SCANCODE_W, SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE, SDL_SCANCODE_R});
    CHECK(pieces() == std::pair(2, 1));

    SDL_Event event{};
    event.cbutton = {
        .type = SDL_CONTROLLERBUTTONDOWN, .which = 7, .button = SDL_CONTROLLER_BUTTON_DPAD_UP, .state = SDL_PRESSED};
    app.handle(event);
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_SPACE});
    CHECK(pieces() == std::pair(3, 2));

    event.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = 7};
    app.handle(event);
    tap({SDL_SCANCODE_P});
    count_down();
    tap({SDL_SCANCODE_UP});
    CHECK(pieces() == std::pair(3, 3));
}

TEST_CASE_METHOD(Desk, "A replay steps a piece at a time both ways, and Practice takes over where it stands") {
    const Match played = test::bot_game({.rule_set = RuleSet::classic, .changes = {.width = 8, .piece_limit = 10}});
    open_replay(shell, played.record(), {});
    settle();
    const Game& game = top<GameScreen>().loop().series().match().game();
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT});
    CHECK(game.tally().pieces == 2);
    tap({SDL_SCANCODE_T});
    CHECK(top<GameScreen>().loop().game().position().arrangement(30) == game.position().arrangement(30));
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_END});
    CHECK(game.tally() == played.game().tally());
    tap({SDL_SCANCODE_T});
    CHECK_FALSE(top<GameScreen>().loop().game().ending());
}

TEST_CASE_METHOD(Desk, "One tap of Restart ends a false start, but only pauses a game that is well begun") {
    const GameScreen& screen = play();
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_R});
    CHECK(screen.loop().match().game().tally().pieces == 0);
    count_down();
    app.update(40s);
    tap({SDL_SCANCODE_R});
    CHECK(screen.is_paused());
    CHECK(screen.loop().match().game().elapsed() == 40s);
    tap({SDL_SCANCODE_R});
    CHECK(screen.loop().match().game().elapsed() == 0s);
}

TEST_CASE("End game ranks a score, and says why it does not rank a race") {
    Desk desk(std::nullopt);
    const auto remark_after_ending = [&](Mode mode) {
        const GameScreen& screen = desk.play({.mode = mode});
        desk.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
        return screen.card().remark;
    };
    CHECK_SAYS(remark_after_ending(Mode("marathon")), "A new best");
    CHECK_SAYS(remark_after_ending(Mode("sprint")), "finished race");
}

TEST_CASE_METHOD(Desk, "The window goes on while a finished game waits to be saved") {
    const GameScreen& screen = play();
    {
        // As if another game were saving its own score to a slow disk.
        const FileLock busy(folder / "scores.lock");
        for (int i = 0; i < 20; ++i) press(SDL_SCANCODE_SPACE);
        app.update(1s);
        CHECK(screen.card().title == "Game over");
        press(SDL_SCANCODE_R);
        count_down();
        press(SDL_SCANCODE_SPACE);
        CHECK(screen.loop().game().tally().pieces == 1);
        CHECK_FALSE(std::filesystem::exists(folder / "replays"));
    }
    settle();
    CHECK(std::filesystem::exists(folder / "replays"));
}

TEST_CASE_METHOD(Desk, "A Versus game is among the recent ones, and its replay jumps to a finesse fault") {
    play({.mode = Mode("versus")});
    tap({SDL_SCANCODE_SPACE});
    app.update(1s);
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
    app.update(1s);
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    open_scores(shell, {});
    settle();
    tap({SDL_SCANCODE_R, SDL_SCANCODE_RETURN, SDL_SCANCODE_M});
    const GameLoop& replay = top<GameScreen>().loop();
    CHECK(replay.can_seek());
    CHECK(replay.series().setup().seats() == 2);
    CHECK(replay.game().tally().pieces == 2);
}

TEST_CASE("A high score asks for a name, which the table and the next game then have") {
    Desk desk(std::nullopt);
    desk.play();
    desk.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.app.update(3s);
    REQUIRE(desk.shows("Enter your name"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.type("さくら");
    desk.tap({SDL_SCANCODE_RETURN});
    CHECK(desk.settings.name == "さくら");
    CHECK_FALSE(desk.shows("Enter your name"));
    open_scores(desk.shell, {});
    desk.settle();
    CHECK(desk.shows("さくら"));
}

TEST_CASE_METHOD(Desk, "The second of two friends may have a handling of their own") {
    shell.preferences.settings.second_has_own_handling = true;
    shell.preferences.settings.second_repeat_delay_ms = 400;
    const GameLoop& loop = play({.mode = Mode("versus"), .opponent = {Opponent::Kind::a_friend}}).loop();
    const int start = loop.match(0).game().piece().pivot.x;
    key(SDL_SCANCODE_A, true);
    key(SDL_SCANCODE_LEFT, true);
    app.update(350ms);
    CHECK(loop.match(0).game().piece().pivot.x < start - 1);
    CHECK(loop.match(1).game().piece().pivot.x == start - 1);
}
