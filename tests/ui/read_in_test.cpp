#include "ui/settings/read_in.hpp"

#include "io/fixtures.hpp"
#include "io/score_file.hpp"
#include "io/system/files.hpp"
#include "ui/desk.hpp"

using namespace tetris;
using namespace tetris::ui;

TEST_CASE_METHOD(Desk, "Reading in another copy's files loses nothing that is here") {
    const auto text_in = [](const std::filesystem::path& file) { return read_file(file, mebibyte); };
    HighScores own;
    own.add({}, {.name = "Here", .score = 7});
    HighScores theirs;
    theirs.add({}, {.name = "There", .score = 9});
    save_file(user.scores(), format_scores(own));
    save_file(make_folder(user.art()) / "cat.json", test::fixture("art-script-v1.json"));

    const test::TemporaryFolder arrivals;
    save_file(arrivals / "scores.json", format_scores(theirs));
    save_file(arrivals / "settings.json", R"({"ghost": false})");
    save_file(arrivals / "cat.json", test::fixture("art-well-v3.json"));
    save_file(arrivals / "broken.json", "[1,");
    open_title(shell, {});
    // The second time, they are all here already.
    for (int time = 0; time < 2; ++time) read_in(shell, arrivals.path());

    CHECK(parse_scores(text_in(user.scores())).table_for({}).size() == 2);
    CHECK(!settings.ghost);
    CHECK(text_in(user.art() / "cat.json") == test::fixture("art-script-v1.json"));
    CHECK(std::distance(std::filesystem::directory_iterator(user.art()), {}) == 2);
    CHECK_SAYS(messages.shown(), "broken.json");
}
