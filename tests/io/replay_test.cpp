#include "game/game_loop.hpp"
#include "game/series.hpp"
#include "game/short_game.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("Version 1 replays of every rule set still give their scores") {
    for (const char* const name : {"replay-modern-v1.replay", "replay-classic-v1.replay", "replay-contest-v1.replay"}) {
        const Replay replay = parse_replay(fixture(name));
        Match match(replay);
        match.finish();
        CHECK(match.record() == replay);
        CHECK(match.game().tally().lines > 0);
    }
}

TEST_CASE("Version 3 replays, alone and in Versus, still play as they were recorded") {
    for (const char* const name : {"replay-bot-v3.replay", "replay-versus-v3.replay"}) {
        const Replay replay = parse_replay(fixture(name));
        const Series series = played_through(Series(replay));
        CHECK(series.record() == replay);
        CHECK(series.match().game().ending());
    }
}

TEST_CASE("A damaged replay is refused") {
    std::string text = format_replay(game_of(1).record());
    CHECK_REFUSED(parse_replay(text.replace(text.rfind("D1d"), 3, "D9d")), "input 2");
    CHECK_REFUSED(parse_replay("{}"), "not a replay");
}

TEST_CASE("A version 1 replay keeps its instant locks, and cannot make them endless") {
    Replay replay{.setup = {.changes = {.lock_delay_ms = 0}, .handling = {.soft_drop_ms = 0}},
                  .inputs = {{Milliseconds(0), Button::soft_drop, true}},
                  .duration = Milliseconds(50),
                  .version = 1};
    Match marathon(parse_replay(format_replay(replay)));
    marathon.finish();
    CHECK(marathon.game().ending() == Ending::top_out);
    CHECK(marathon.game().elapsed() == Milliseconds(0));

    replay.setup.mode = Mode("zen");
    Match zen(replay);
    zen.finish();
    CHECK(zen.game().elapsed() == replay.duration);
}

TEST_CASE("A version 2 replay changes its handling on the way, and gives its score") {
    const Replay replay = parse_replay(fixture("replay-modern-v2.replay"));
    Match match(replay);
    match.finish();
    CHECK(match.game().tally().score == replay.score);
    // At 150 ms, and then one in each shortest stay.
    CHECK(match.game().tally().pieces == 5);
    CHECK(format_replay(match.record()) == fixture("replay-modern-v2.replay"));
}
