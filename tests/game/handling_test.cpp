#include "game/player.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

TEST_CASE("A charged side key repeats without its delay") {
    Player player(in_order(), Handling{.repeat_rate_ms = 0});
    player.game.apply({0ms, Button::left, true, true});
    player.wait(1ms);
    CHECK(player.x() == 1);
}

TEST_CASE("The pause after a drop keeps a held side key off the next piece") {
    for (const int rate : {0, 20}) {
        Player player(in_order(), Handling{.repeat_rate_ms = rate, .repeat_pause_ms = 100});
        player.press(Button::left);
        player.wait(300ms);
        player.tap(Button::hard_drop);
        player.wait(100ms);
        CHECK(player.x() == 4);
        player.wait(1ms);
        CHECK(player.x() == (rate == 0 ? 1 : 3));
    }
}

TEST_CASE("Turn and hold keys that are down act on the next piece only if the handling says so") {
    for (const bool early : {false, true}) {
        Player player(in_order(), Handling{.early_turn = early, .early_hold = early});
        player.press(Button::hold);
        player.press(Button::turn_back);
        player.tap(Button::hard_drop);
        CHECK(player.game.piece().type == (early ? Tetromino::I : Tetromino::J));
        CHECK(player.game.piece().direction == (early ? 3 : 0));
    }
}
