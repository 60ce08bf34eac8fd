#include <thread>

#include <SDL_scancode.h>

#include "io/game_archive.hpp"
#include "io/replay_file.hpp"
#include "io/score_file.hpp"
#include "io/settings_file.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"

using namespace tetris;
using namespace tetris::test;
namespace fs = std::filesystem;

namespace {

Settings settings_from(std::string_view text) {
    std::vector<std::string> ignored;
    return parse_settings(text, ignored);
}

std::string fixture(const std::string& name) { return read_file(source_file("tests/fixtures/" + name), mebibyte); }

/// A game whose score grows with the number of pieces.
Match game_of(int pieces, const Setup& setup = {.mode = Mode::zen}) {
    Match match(setup);
    for (int i = 0; i < 2 * pieces; ++i) match.apply({Milliseconds(i), Button::hard_drop, i % 2 == 0});
    return match;
}

}  // namespace

TEST_CASE("The shipped settings file is the defaults") {
    CHECK(read_file(source_file("config/settings.json"), mebibyte) == format_settings({}));
}

TEST_CASE("Version 1 settings open whole, and survive being written") {
    const Settings settings = settings_from(fixture("settings-v1.json"));
    const Settings expected{
        "プレイヤー",    90, 0, 5, 6, 12, 250, 0, 40, 24, 16, 144, rgb(0xE9E6DE), false, true, true, 0, 100,
        guideline_keys()};
    CHECK(settings == expected);
    CHECK(settings_from(format_settings(settings)) == settings);
}

TEST_CASE("A bad setting is named with its range") {
    CHECK_REFUSED(settings_from(R"({"field_width": 3})"), "field_width must be a whole number from 4 to 32, not 3");
    CHECK_REFUSED(settings_from(R"({"ghost": "no"})"), "ghost must be true or false");
    CHECK_REFUSED(settings_from(R"({"keys": {"hold": "Spacebar"}})"), "keys.hold");
    CHECK_REFUSED(settings_from(R"({"keys": {"hold": "Q", "turn": "q"}})"), "already bound");
}

TEST_CASE("A key in the file takes over from its default use") {
    const Bindings keys = settings_from(R"({"keys": {"turn": "z"}})").keys;
    CHECK(keys[static_cast<std::size_t>(Button::hold)] == std::vector<int>{SDL_SCANCODE_C});
}

TEST_CASE("Broken settings are never written over") {
    const TemporaryFolder folder;
    save_file(folder / "settings.json", "{oops");
    CHECK_REFUSED(save_settings(folder / "settings.json", {}), "line 1");
    CHECK(read_file(folder / "settings.json", 100) == "{oops");
}

TEST_CASE("Version 1 replays of every rule set still give their scores") {
    for (const char* const name : {"replay-modern-v1.replay", "replay-classic-v1.replay", "replay-contest-v1.replay"}) {
        const Replay replay = parse_replay(fixture(name));
        Match match(replay);
        match.finish();
        CHECK(match.record() == replay);
        CHECK(match.game().tally().lines > 0);
    }
}

TEST_CASE("A damaged replay is refused") {
    std::string text = format_replay(game_of(1).record());
    CHECK_REFUSED(parse_replay(text.replace(text.rfind("D1d"), 3, "D9d")), "input 2");
    CHECK_REFUSED(parse_replay("{}"), "not a replay");
}

TEST_CASE("Version 1 scores open whole") {
    const HighScores scores = parse_scores(fixture("scores-v1.json"));
    CHECK(scores.table_for({.mode = Mode::sprint}).front() ==
          HighScore{"プレイヤー", "2026-01-02", 5210, 40, Milliseconds(61230), "20260102-030405.replay"});
    CHECK(parse_scores(format_scores(scores)) == scores);
}

TEST_CASE("A table keeps the ten best, by score or for a sprint by time") {
    HighScores scores;
    for (int i = 1; i <= 12; ++i) {
        CHECK(scores.add({}, {.score = i}) == 0U);
        CHECK(scores.add({.mode = Mode::sprint}, {.time = Milliseconds(i)}).has_value() == (i <= 10));
    }
    CHECK(scores.table_for({}).back().score == 3);
    CHECK(scores.table_for({.rule_set = RuleSet::classic}).empty());
}

TEST_CASE("Changed rules and unfinished sprints do not enter the tables") {
    CHECK(deserves_ranking(game_of(2, Settings{}.applied_to({}))));
    CHECK_FALSE(deserves_ranking(game_of(2, Settings{.field_width = 12}.applied_to({}))));
    CHECK_FALSE(deserves_ranking(game_of(2, {.changes = {.piece_limit = 2}})));
    CHECK_FALSE(deserves_ranking(game_of(2, {.mode = Mode::sprint})));
}

TEST_CASE("A damaged score file is set aside, and said so") {
    const TemporaryFolder folder;
    save_file(folder / "scores.json", R"({"tables": {"mod)");
    std::vector<std::string> problems;
    CHECK(GameArchive(folder.path()).file(game_of(2), "A", problems).place == 0U);
    CHECK_SAYS(problems.at(0), "set aside");
    CHECK(read_file(folder / "scores-damaged.json", 100) == R"({"tables": {"mod)");
}

TEST_CASE("Games that end at the same moment all keep their scores") {
    const TemporaryFolder folder;
    std::vector<std::thread> games;
    for (int pieces = 1; pieces <= 8; ++pieces) {
        games.emplace_back([&folder, pieces] {
            std::vector<std::string> problems;
            GameArchive(folder.path()).file(game_of(pieces), "A", problems);
        });
    }
    for (std::thread& game : games) game.join();
    std::vector<std::string> problems;
    CHECK(GameArchive(folder.path()).scores(problems).table_for({.mode = Mode::zen}).size() == 8);
}

TEST_CASE("Old replays make way, but not those of high scores") {
    const TemporaryFolder folder;
    const GameArchive archive(folder.path());
    std::vector<std::string> problems;
    const fs::path ranked = archive.file(game_of(3), "A", problems).replay.value();
    for (std::size_t i = 0; i < GameArchive::most_replays + 5; ++i) archive.file(game_of(1), std::nullopt, problems);
    CHECK(fs::exists(ranked));
    CHECK(std::distance(fs::directory_iterator(folder / "replays"), {}) == GameArchive::most_replays + 1);
    CHECK(problems.empty());
}
