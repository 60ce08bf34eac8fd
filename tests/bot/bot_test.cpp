#include "bot/bot.hpp"

#include "bot/bot_game.hpp"
#include "support.hpp"

using namespace tetris;

TEST_CASE("The bot scores over 21,000 in the 180 pieces of level 1, one piece a second") {
    const Match match = test::bot_game({.rule_set = RuleSet::contest});
    CHECK(match.game().tally().score > 21'000);
    CHECK(match.game().tally().pieces == 180);
    CHECK(match.game().elapsed() == std::chrono::seconds(180));

    Match again(match.record());
    again.finish();
    CHECK(again.game().tally() == match.game().tally());
}

TEST_CASE("The bot survives other rules, odd fields and an empty queue") {
    for (const Setup& setup : {Setup{.changes = {.width = 6, .height = 12, .piece_limit = 60}},
                               Setup{.changes = {.width = 20, .height = 30, .queue_length = 1, .piece_limit = 60}},
                               Setup{.changes = {.drop_interval_ms = 1, .piece_limit = 60}},
                               Setup{.rule_set = RuleSet::classic, .changes = {.piece_limit = 60}}}) {
        const Match match = test::bot_game(setup);
        CHECK(match.game().ending() == Ending::pieces);
        CHECK(match.game().tally().lines >= 4);
    }
}

TEST_CASE("The bot digs to the floor") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Match match =
            test::bot_game({.mode = Mode("dig"), .changes = {.drop_interval_ms = 2, .piece_limit = 90}, .seed = seed});
        CHECK(match.game().ending() == Ending::lines);
    }
}
