#include "art/trace.hpp"

#include "game/game.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

TEST_CASE("In a trace a miss is counted and taken back, and the right place moves on") {
    const Script script{.entries = {{Tetromino::O, 0, 4}, {Tetromino::I, 1, 5}}};
    Trace trace(script, {});
    const auto tap = [&](Button button) {
        for (const bool pressed : {true, false}) trace.apply({0ms, button, pressed});
    };
    tap(Button::hard_drop);
    CHECK(trace.missed());
    for (const Button button :
         {Button::hard_drop, Button::left, Button::hard_drop, Button::turn_back, Button::hard_drop}) {
        tap(button);
    }
    CHECK(trace.finished());
    CHECK(trace.misses() == 1);
    CHECK(rows_of(trace.field()) == Rows{"...IIII...", "....OO....", "....OO...."});
}

TEST_CASE("Held keys move a traced piece just as they move one in a game") {
    const Script script{.entries = {{Tetromino::I, 0, 0}}};
    for (const Handling handling : {Handling{}, Handling{100, 0, 0}, Handling{50, 60, 200}}) {
        Trace trace(script, handling);
        Game game(contest_rules(0), handling, 1);
        for (const Input& input :
             {Input{0ms, Button::left}, Input{20ms, Button::soft_drop}, Input{200ms, Button::right},
              Input{230ms, Button::right, false}, Input{450ms, Button::left, false}}) {
            trace.apply(input);
            game.apply(input);
            CHECK(trace.piece() == game.piece());
        }
        CHECK(trace.piece().pivot.x == 0);
    }
}
