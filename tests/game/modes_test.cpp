#include <set>

#include "game/high_scores.hpp"
#include "game/player.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

TEST_CASE("A starting level lasts until the lines have earned a higher one") {
    const Rules rules = Setup{.first_level = 5}.rules();
    Tally tally = Player(rules).game.tally();
    const Stack stack = field_from({"#........."}).stack();
    CHECK(tally.count_lock(rules, 0b1, Spin::none, stack).points == 500);
    while (tally.lines < 49) tally.count_lock(rules, 0b1, Spin::none, stack);
    CHECK(tally.level == 5);
    tally.count_lock(rules, 0b1, Spin::none, stack);
    CHECK(tally.level == 6);
}

TEST_CASE("Classic rules speed up only if that is chosen") {
    const Rules steady = Setup{.rule_set = RuleSet::classic}.rules();
    const Rules speeding = Setup{.rule_set = RuleSet::classic, .speeds_up = true}.rules();
    CHECK(steady.gravity(15) == steady.gravity(1));
    CHECK(speeding.gravity(1) == steady.gravity(1));
    CHECK(speeding.gravity(15) < 34ms);
    CHECK(speeding.gravity(500) > 16ms);
}

TEST_CASE("Each goal has a table of its own, and the usual ones keep their names") {
    CHECK(table_name({.mode = Mode("sprint"), .goal = 40}) == "modern/sprint");
    CHECK(Setup{.mode = Mode("sprint"), .goal = 20}.rules().limits.lines == 20);
    CHECK_FALSE(Setup{.goal = no_limit}.rules().limits.lines);
    std::set<std::string> names;
    for (const Setup& game : all_ranked_games()) CHECK(names.insert(table_name(game)).second);
    CHECK(names.contains("classic/marathon-endless-speeding"));
}
