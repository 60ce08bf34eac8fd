#include "game/game_loop.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

struct SteppedGame {
    explicit SteppedGame(int level, std::uint64_t seed = 0)
        : match({.rule_set = RuleSet::contest, .contest_level = level, .seed = seed, .is_by_steps = true}) {}
    void step(const ControllerMove& move) { match.apply(Edit{.kind = Edit::Kind::step, .move = move}); }

    Match match;
    const Game& game = match.game();
};

}  // namespace

TEST_CASE("A controller's seed deals what NumPy's randint(1, 8) draws") {
    // The outputs of mt19937 for seed 1 end in the bits 5, 3, 4, 0, 7, 1, 3, and 7 is drawn again.
    std::string deal;
    const SteppedGame played(2, 1);
    for (const Tetromino type : played.game.steps()->queue()) deal += std::to_string(number_of(type));
    CHECK(deal == "645124");
}

TEST_CASE("A first hold uses up a step and a piece, and a swap does not") {
    SteppedGame played(1);
    played.step({.holds = true});
    CHECK(played.game.field().stack().height() == 0);
    CHECK(played.game.tally().pieces == 1);
    played.step({.direction = 1, .x = 2, .holds = true});
    CHECK(test::rows_of(played.game.field()) == test::Rows{"IIII......"});
    CHECK(played.game.position().held() == Tetromino::L);
    CHECK(played.game.tally().pieces == 2);
}

TEST_CASE("The first piece with no room resets the field, and the second appears over the stack") {
    SteppedGame played(0);
    const auto has_room = [&] { return contest_rotation().fits(played.game.field().stack(), played.game.piece()); };
    for (int step = 0; step < 40 && has_room(); ++step) played.step({.x = 5});
    CHECK(!has_room());
    CHECK(played.game.tally().top_outs == 1);
}

TEST_CASE("Released replays of outside bots play to their scores") {
    for (const char* const name : {"replay-controller-v4.replay", "replay-resigned-v4.replay"}) {
        const Replay replay = parse_replay(test::fixture(name));
        CHECK(played_through(Series(replay)).record() == replay);
    }
}
