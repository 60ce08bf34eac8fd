#include "game/game_loop.hpp"

#include "bot/bot_game.hpp"
#include "core/random.hpp"
#include "support.hpp"

using namespace tetris;
using namespace std::chrono_literals;

namespace {

/// Gives another adviser's answers, but only after it has been polled so many times.
class SlowAdviser : public Adviser {
public:
    SlowAdviser(std::shared_ptr<Adviser> quick, int polls) : quick_(std::move(quick)), polls_(polls) {}

    void ask(const Position& position) override {
        quick_->ask(position);
        polls_left_ = polls_;
    }
    std::optional<Suggestion> poll() override { return polls_left_-- > 0 ? std::nullopt : quick_->poll(); }

private:
    std::shared_ptr<Adviser> quick_;
    int polls_;
    int polls_left_ = 0;
};

Setup short_versus() {
    return {.mode = Mode("versus"), .changes = {.piece_limit = 60}, .seed = 2, .opponent = {.level = 3}};
}

Seats two_bots(const Setup& setup, JobRunner& runner) {
    return {bot::opponent_of_level(4, setup.rules(), runner), bot::opponent_of_level(3, setup.rules(), runner)};
}

}  // namespace

TEST_CASE("A game stands still for a slow adviser, and comes out the same") {
    const Setup setup = short_versus();
    Seats seats = two_bots(setup, JobRunner::at_once());
    const Replay quick = played_through(Series(setup, seats)).record();
    REQUIRE_FALSE(quick.other_matches[0].edits.empty());

    for (Seat& seat : seats) seat.adviser = std::make_shared<SlowAdviser>(seat.adviser, 40);
    GameLoop loop{Series(setup, seats)};
    loop.run_for(1h);
    CHECK(loop.series().is_waiting());
    CHECK(loop.series().now() < 1s);
    CHECK_FALSE(loop.time_to_next_change());
    while (!loop.is_over()) loop.run_for(70ms);
    CHECK(loop.series().record() == quick);
}

TEST_CASE("A bot that thinks on a thread plays the game that it plays without one") {
    const Setup setup = short_versus();
    JobRunner threads([] {});
    GameLoop loop{Series(setup, two_bots(setup, threads))};
    while (!loop.is_over()) loop.run_for(10ms);
    CHECK(loop.series().record() == played_through(Series(setup, two_bots(setup, JobRunner::at_once()))).record());
}

TEST_CASE("A seek, either way, gives the game that playing from the start gives") {
    const Replay replay =
        test::bot_game({.rule_set = RuleSet::contest, .contest_level = 4, .changes = {.piece_limit = 700}}).record();
    const Timeline timeline = timeline_of(replay);
    REQUIRE(timeline.checkpoints.size() > 2);
    CHECK(timeline.stops.size() == 702);

    GameLoop sought(timeline);
    Random random(1);
    for (int i = 0; i < 12; ++i) {
        const Milliseconds time(random.below(static_cast<int>(replay.duration.count())));
        sought.seek(time);
        GameLoop played{Series(replay)};
        played.run_to(time);
        CHECK(sought.series().record() == played.series().record());
        CHECK(sought.game().field() == played.game().field());
    }
}

TEST_CASE("Speed scales the time that passes, and a pause stops it") {
    GameLoop loop{Series(Setup{})};
    loop.change_speed(-1);
    for (int i = 0; i < 100; ++i) loop.run_for(1ms);
    CHECK(loop.series().now() == 50ms);
    CHECK(loop.time_to_next_change() == 2 * 951ms);
    loop.set_paused(true);
    loop.run_for(1s);
    CHECK(loop.series().now() == 50ms);
}
