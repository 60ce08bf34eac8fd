#include "game/match.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

namespace {

struct Practice {
    void drop() {
        for (const bool pressed : {true, false}) match.apply({match.now(), Button::hard_drop, pressed});
    }

    Match match{{.mode = Mode("practice")}};
    const Game& game = match.game();
};

}  // namespace

TEST_CASE_METHOD(Practice, "Undo and redo go a piece at a time, and a new piece ends the redos") {
    const Arrangement start = game.position().arrangement(20);
    drop();
    const Arrangement after = game.position().arrangement(20);
    match.apply(Edit{Edit::Kind::undo});
    CHECK(game.position().arrangement(20) == start);
    CHECK(game.tally().score == 0);
    match.apply(Edit{Edit::Kind::redo});
    CHECK(game.position().arrangement(20) == after);
    match.apply(Edit{Edit::Kind::undo});
    drop();
    CHECK_FALSE(game.history().value().can_redo());
}

TEST_CASE_METHOD(Practice, "Without gravity a piece neither falls nor locks") {
    match.apply(Edit{Edit::Kind::gravity_off});
    match.apply({0ms, Button::soft_drop});
    match.advance_to(1h);
    CHECK(game.position().is_resting());
    CHECK(game.tally().pieces == 0);
    match.apply(Edit{Edit::Kind::gravity_on});
    match.advance_to(1h + 501ms);
    CHECK(game.tally().pieces == 1);
}

TEST_CASE_METHOD(Practice, "A typed queue replaces the one typed before, and the dealer's pieces follow it") {
    using enum Tetromino;
    std::vector<Tetromino> expected = game.position().preview();
    match.apply(Edit{Edit::Kind::arrange, Arrangement{game.field(), S, {O, O, O}}});
    match.apply(Edit{Edit::Kind::arrange, Arrangement{game.field(), S, {T, I}}});
    expected.insert(expected.begin(), {T, I});
    CHECK(game.position().arrangement(6).queue == expected);
    CHECK(game.position().held() == S);
}

TEST_CASE_METHOD(Practice, "A replay is refused if its edits do not suit its game") {
    match.apply(Edit{Edit::Kind::arrange, Arrangement{field_from({"####.#####"})}});
    Replay replay = match.record();
    CHECK(parse_replay(format_replay(replay)) == replay);
    replay.setup.changes.width = 8;
    CHECK_THROWS_AS(parse_replay(format_replay(replay)), Error);
    replay.setup = {.mode = Mode("sprint")};
    CHECK_THROWS_AS(parse_replay(format_replay(replay)), Error);
}

TEST_CASE_METHOD(Practice, "Arranged full rows stay until a piece locks, earn nothing, and are replayed") {
    const Playfield field = field_from({"##########", "#.........", "##########"});
    match.apply(Edit{Edit::Kind::arrange, Arrangement{field, {}, {Tetromino::O}}});
    CHECK(game.field() == field);
    match.apply({1ms, Button::hard_drop});
    CHECK(rows_of(game.field()) == Rows{"....OO....", "....OO....", "I........."});
    CHECK(game.tally().lines == 0);
    Match again(parse_replay(format_replay(match.record())));
    again.finish();
    CHECK(again.game().field() == game.field());
}
