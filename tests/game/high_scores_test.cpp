#include "game/high_scores.hpp"

#include "game/short_game.hpp"
#include "support.hpp"
#include "ui/settings/settings.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace tetris::test;

TEST_CASE("A table keeps the ten best, by score or for a sprint by time") {
    HighScores scores;
    for (int i = 1; i <= 12; ++i) {
        CHECK(scores.add({}, {.score = i}) == 0U);
        CHECK(scores.add({.mode = Mode("sprint")}, {.time = Milliseconds(i)}).has_value() == (i <= 10));
    }
    CHECK(scores.table_for({}).back().score == 3);
    CHECK(scores.recent.at("modern/sprint").size() == 12);
    CHECK(scores.table_for({.rule_set = RuleSet::classic}).empty());
}

TEST_CASE("Changed rules and unfinished races do not enter the tables") {
    CHECK(high_score_of(game_of(30, Settings{}.applied_to({})), "A"));
    CHECK(high_score_of(game_of(2, {.mode = Mode("zen")}), "A"));
    CHECK(high_score_of(game_of(2, {.mode = Mode("marathon")}), "A"));
    CHECK_FALSE(high_score_of(game_of(30, Settings{.field_width = 12}.applied_to({})), "A"));
    CHECK_FALSE(high_score_of(game_of(2, {.changes = {.piece_limit = 2}}), "A"));
    CHECK_FALSE(high_score_of(game_of(2, {.mode = Mode("sprint")}), "A"));
}

TEST_CASE("Only a player's own choice of rules is called a change, though any other is unranked too") {
    for (const Setup& setup :
         {Setup{.changes = {.piece_limit = 50, .time_limit_s = 9}},
          Setup{.mode = Mode(painting_mode), .changes = {.drop_interval_ms = 9000}, .palette = Palette{}},
          Setup{.mode = Mode("practice"), .changes = {.height = 23}}}) {
        CHECK_FALSE(setup.has_players_changes());
        CHECK_FALSE(setup.is_standard());
    }
    CHECK(Setup{.changes = {.height = 23}}.has_players_changes());
}
