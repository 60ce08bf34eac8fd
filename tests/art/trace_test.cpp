#include "art/trace.hpp"

#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("In a trace a miss is counted and taken back, and the right place moves on") {
    const Script script{.entries = {{Tetromino::O, 0, 4}, {Tetromino::I, 1, 5}}};
    GameLoop loop(Trace::series_for({}));
    Trace trace(script, loop);
    loop.listen([&](const Event& event, std::size_t /*seat*/) { trace.on_event(event); });
    const auto tap = [&](Button button) {
        for (const bool pressed : {true, false}) loop.apply(0, {.button = button, .pressed = pressed});
    };
    loop.run_for(std::chrono::minutes(1));
    tap(Button::hard_drop);
    CHECK(trace.miss());
    CHECK(trace.field().stack().height() == 0);
    for (const Button button : {Button::left, Button::hard_drop, Button::turn_back, Button::hard_drop}) tap(button);
    CHECK(trace.finished());
    CHECK(loop.is_over());
    CHECK(trace.misses() == 1);
    CHECK(rows_of(trace.field()) == Rows{"...IIII...", "....OO....", "....OO...."});
}
