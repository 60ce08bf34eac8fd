#include "io/fixtures.hpp"
#include "io/progress_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("Progress of version 1 opens whole") {
    const Progress progress = parse_progress(fixture("progress-v1.json"));
    CHECK(progress.choices.game.mode == Mode("sprint"));
    CHECK(progress.choices.game_of(Mode("sprint")).goal_lines() == 20);
    const Setup versus = progress.choices.game_of(Mode("versus"));
    CHECK(versus.opponent == Opponent{.level = 2, .pace_percent = 150});
    CHECK(versus.wins_needed == 3);
    CHECK(progress.ladder_records[1] == LadderRecord{0, 3});
    CHECK(progress.record_of("tki-drill") == LessonRecord{2, 3, {0, 1, 1}});
    CHECK(parse_progress(format_progress(progress)) == progress);
}

TEST_CASE("Two windows keep each other's stars and wins") {
    const TemporaryFolder folder;
    const UserFolder user(folder / "new");
    std::vector<std::string> problems;
    save_progress(user, parse_progress(fixture("progress-v1.json")), problems);
    save_progress(user, {.lessons = {{"move", {1}}, {"hold", {2}}}}, problems);
    const Progress kept = load_progress(user, problems);
    CHECK(kept.record_of("move").stars == 3);
    CHECK(kept.record_of("hold").stars == 2);
    CHECK(kept.ladder_records[0].wins == 2);
    CHECK(problems.empty());
}

TEST_CASE("Progress that cannot be read is never written over") {
    const TemporaryFolder folder;
    const UserFolder user(folder.path());
    std::vector<std::string> problems;
    save_file(user.progress(), R"({"format_version": 2})");
    CHECK_REFUSED(save_progress(user, {}, problems), "progress.json");
    save_file(user.progress(), "{broken");
    save_progress(user, {}, problems);
    CHECK_SAYS(problems.at(0), "set aside");
    CHECK(read_file(folder / "progress-damaged.json", mebibyte) == "{broken");
}

TEST_CASE("A drill's success rate is that of its last tries") {
    LessonRecord record;
    for (int i = 0; i < 30; ++i) record.add_try(i >= 25);
    CHECK(record.tries == 30);
    CHECK(record.recent.size() == LessonRecord::most_recent);
    CHECK(record.recent_successes() == 5);
}
