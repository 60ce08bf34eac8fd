#include "io/game_archive.hpp"

#include <set>
#include <thread>

#include "game/short_game.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "io/score_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
namespace fs = std::filesystem;

namespace {

GameArchive::Filed file_game(const GameArchive& archive, int pieces, const std::optional<std::string>& player,
                             std::vector<std::string>& problems) {
    const Match match = game_of(pieces);
    GameArchive::Filed filed = archive.file(match.record(), player ? high_score_of(match, *player) : std::nullopt);
    problems.insert(problems.end(), filed.problems.begin(), filed.problems.end());
    return filed;
}

}  // namespace

TEST_CASE("Version 1 scores open whole") {
    const HighScores scores = parse_scores(fixture("scores-v1.json"));
    CHECK(scores.table_for({.mode = Mode("sprint")}).front() ==
          HighScore{"プレイヤー", "2026-01-02", 5210, 40, Milliseconds(61230), "20260102-030405.replay"});
    CHECK(parse_scores(format_scores(scores)) == scores);
}

TEST_CASE("A recent game is dated by the name of its replay") {
    const TemporaryFolder folder;
    fs::create_directory(folder / "replays");
    for (const char* const name : {"20260131-180559-2.replay", "2026.replay", "my first game ever.replay"})
        save_file(folder / "replays" / name, fixture("replay-bot-v3.replay"));
    std::set<std::string> dates;
    for (const GameArchive::Recent& game : GameArchive(UserFolder(folder.path())).recent_games())
        dates.insert(game.when);
    CHECK(dates == std::set<std::string>{"2026-01-31 18:05", "2026.replay", "my first game ever.replay"});
}

TEST_CASE("A damaged score file is set aside, and said so") {
    const TemporaryFolder folder;
    save_file(folder / "scores.json", R"({"tables": {"mod)");
    std::vector<std::string> problems;
    CHECK(file_game(GameArchive{UserFolder(folder.path())}, 2, "A", problems).place == 0U);
    CHECK_SAYS(problems.at(0), "set aside");
    CHECK(read_file(folder / "scores-damaged.json", 100) == R"({"tables": {"mod)");
}

TEST_CASE("Games that end at the same moment all keep their scores") {
    const TemporaryFolder folder;
    std::vector<std::thread> games;
    for (int pieces = 1; pieces <= 8; ++pieces) {
        games.emplace_back([&folder, pieces] {
            std::vector<std::string> problems;
            file_game(GameArchive{UserFolder(folder.path())}, pieces, "A", problems);
        });
    }
    for (std::thread& game : games) game.join();
    std::vector<std::string> problems;
    CHECK(GameArchive{UserFolder(folder.path())}.scores(problems).table_for({.mode = Mode("zen")}).size() == 8);
}

TEST_CASE("Old replays make way, but not those of high scores") {
    const TemporaryFolder folder;
    const GameArchive archive{UserFolder(folder.path())};
    std::vector<std::string> problems;
    const fs::path ranked = file_game(archive, 3, "A", problems).replay.value();
    for (std::size_t i = 0; i < GameArchive::most_replays + 5; ++i) file_game(archive, 1, std::nullopt, problems);
    CHECK(fs::exists(ranked));
    CHECK(std::distance(fs::directory_iterator(folder / "replays"), {}) == GameArchive::most_replays + 1);
    CHECK(problems.empty());
}

TEST_CASE("The replays of scores that were set aside do not make way") {
    const TemporaryFolder folder;
    const GameArchive archive{UserFolder(folder.path())};
    std::vector<std::string> problems;
    const fs::path ranked = file_game(archive, 3, "A", problems).replay.value();
    save_file(folder / "scores.json", read_file(folder / "scores.json", mebibyte) + "oops");
    for (std::size_t i = 0; i < GameArchive::most_replays + 5; ++i) file_game(archive, 1, std::nullopt, problems);
    CHECK(load_replay(ranked) == game_of(3).record());
}

TEST_CASE("Scores from a later release are left where they are") {
    const TemporaryFolder folder;
    save_file(folder / "scores.json", R"({"format_version": 2})");
    std::vector<std::string> problems;
    CHECK_FALSE(file_game(GameArchive{UserFolder(folder.path())}, 2, "A", problems).place);
    CHECK_SAYS(problems.at(0), "newer release");
    CHECK(read_file(folder / "scores.json", 100) == R"({"format_version": 2})");
}

TEST_CASE("Scores that were edited by hand are kept beside the new ones, once") {
    const TemporaryFolder folder;
    const std::string edited = "// Mine\n" + fixture("scores-v1.json");
    save_file(folder / "scores.json", edited);
    std::vector<std::string> problems;
    for (const int pieces : {2, 3}) file_game(GameArchive{UserFolder(folder.path())}, pieces, "A", problems);
    CHECK(problems.size() == 1);
    CHECK(read_file(folder / "scores-original.json", mebibyte) == edited);
}
