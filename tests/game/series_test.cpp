#include "bot/bot.hpp"
#include "game/game_loop.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "io/result_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

/// No person presses anything.
Series left_alone(const Setup& setup) { return played_through(Series(setup, bot::seats_for(setup, false))); }

}  // namespace

TEST_CASE("The bot buries a player who does nothing, in two rounds that replay") {
    const Series series = left_alone({.mode = Mode("versus"), .seed = 1, .opponent = {.level = 4}});
    CHECK(series.wins(1) == 2);
    CHECK(series.round() == 1);
    const Replay record = series.record();
    REQUIRE_FALSE(record.edits.empty());
    CHECK(record.other_matches[1].setup.seed != record.setup.seed);

    const Series again = played_through(Series(parse_replay(format_replay(record))));
    CHECK(again.record() == record);
    CHECK(again.now() == series.now());
    CHECK(result_of(again).tally.top_outs == 2);
}

TEST_CASE("A match of another length and pace plays as it was recorded") {
    const Replay replay = parse_replay(fixture("replay-ladder-v4.replay"));
    const Series series = played_through(Series(replay));
    CHECK(series.record() == replay);
    CHECK(series.setup().opponent.pace_percent == 200);
    CHECK(series.wins(0) + series.wins(1) == 1);
    CHECK(series.winner());
}

TEST_CASE("Top-outs at the same moment are drawn, and drawn rounds do not go on for ever") {
    const Series series = left_alone({.mode = Mode("versus"), .opponent = {Opponent::Kind::a_friend}});
    CHECK(series.wins(0) + series.wins(1) == 0);
    CHECK(series.round() + 1 == series.setup().most_rounds());
}

TEST_CASE("A limit on pieces counts the first seat's, over all rounds") {
    const Series series =
        left_alone({.mode = Mode("versus"), .changes = {.piece_limit = 16}, .opponent = {Opponent::Kind::a_friend}});
    CHECK(series.round() == 1);
    CHECK(result_of(series).tally.pieces == 16);
}

TEST_CASE("A versus replay that lacks a side, or has one of another game, is refused") {
    Replay replay = Series(Setup{.mode = Mode("versus")}).record();
    replay.other_matches[0].setup.changes.width = 30;
    CHECK_REFUSED(parse_replay(format_replay(replay)), "whole rounds");
    replay.other_matches.clear();
    CHECK_REFUSED(parse_replay(format_replay(replay)), "whole rounds");
}
