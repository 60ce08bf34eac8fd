#include "art/trace.hpp"

#include "game/lesson_player.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("In a trace a miss is counted and taken back, and the right place moves on") {
    const Color own = rgb(0x123456);
    Script script{.entries = {{Tetromino::O, 0, 4}, {Tetromino::I, 1, 5}}};
    script.entries[0].color = own;
    Pupil pupil(tracing_lesson({.panels = {{script}}}));
    pupil.loop.run_for(std::chrono::minutes(1));
    pupil.tap({Button::hard_drop});
    CHECK(pupil.run.miss());
    CHECK(pupil.field().stack().height() == 0);

    pupil.tap({Button::left, Button::hard_drop, Button::turn_back, Button::hard_drop});
    CHECK(pupil.run.is_done());
    CHECK(pupil.loop.is_over());
    CHECK(pupil.run.misses() == 1);
    CHECK(rows_of(pupil.field()) == Rows{"...IIII...", "....OO....", "....OO...."});
    CHECK(pupil.field().blocks()[{4, 0}]->own_color == own);
}
