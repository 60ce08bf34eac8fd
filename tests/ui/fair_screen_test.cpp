#include "ui/play/fair_screen.hpp"

#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/along_screen.hpp"

using namespace tetris;
using namespace tetris::ui;

TEST_CASE_METHOD(Desk, "One key in the gallery paints from a fresh deal, which can be paused and dealt again") {
    open_gallery(shell);
    tap({SDL_SCANCODE_F});
    const auto pieces_after = [&](int steps) {
        for (int i = 0; i < steps; ++i) app.update(Milliseconds(150));
        app.draw();
        return top<FairScreen>().game().script().length();
    };
    const int pieces = pieces_after(4);
    CHECK(pieces >= 2);
    tap({SDL_SCANCODE_SPACE});
    CHECK(pieces_after(4) == pieces);
    tap({SDL_SCANCODE_R});
    CHECK(pieces_after(0) == 0);
}

TEST_CASE_METHOD(Desk, "Painting along takes any drop, undoes it, and counts only the hints that are shown") {
    open_along_gallery(shell);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    auto& screen = top<AlongScreen>();
    const auto play = [&](std::initializer_list<SDL_Scancode> keys) {
        tap(keys);
        app.update(Milliseconds(1));
        for (; screen.is_thinking(); app.update(Milliseconds(1))) SDL_Delay(1);
        app.draw();
    };
    const auto pieces = [&] { return screen.game().match().game().tally().pieces; };
    play({});
    CHECK(screen.game().suggests_hold());
    play({SDL_SCANCODE_C});
    CHECK(screen.game().suggested_place());
    play({SDL_SCANCODE_SPACE});
    CHECK(screen.game().hints() == 2);
    play({SDL_SCANCODE_H, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    CHECK(pieces() == 3);
    play({SDL_SCANCODE_BACKSPACE});
    CHECK(pieces() == 2);
    CHECK(screen.game().hints() == 2);

    const Milliseconds time = screen.game().time();
    play({SDL_SCANCODE_P});
    CHECK(screen.game().time() == time);
}

TEST_CASE_METHOD(Desk, "A picture that is painted to its end keeps a best") {
    open_along_gallery(shell);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    auto& screen = top<AlongScreen>();
    const paint::PaintAlong& game = screen.game();
    const auto is_over_the_outline = [&] {
        const Position& position = game.match().game().position();
        return std::ranges::is_permutation(position.rules().rotation->cells(position.ghost()), *game.suggested_place());
    };
    const auto think = [&] {
        for (app.update({}); screen.is_thinking(); app.update({})) SDL_Delay(1);
    };
    // As a beginner does: sweep across, turn, and sweep again.
    for (int piece = 0; piece < 150 && !game.is_finished(); ++piece) {
        think();
        if (game.suggests_hold()) press(SDL_SCANCODE_C);
        think();
        for (int move = 0; move < 80 && !is_over_the_outline(); ++move) {
            press(move % 20 == 19 ? SDL_SCANCODE_UP : move % 20 < 9 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
        }
        press(SDL_SCANCODE_SPACE);
    }
    app.draw();
    REQUIRE(game.is_finished());
    const AlongBests bests = load_along_bests(user);
    REQUIRE(bests.size() == 1);
    CHECK(bests.begin()->second.pieces == game.match().game().tally().pieces);
}
