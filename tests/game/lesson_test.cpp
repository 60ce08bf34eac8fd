#include "bot/lesson_solver.hpp"
#include "game/lesson_player.hpp"
#include "io/fixtures.hpp"
#include "io/gallery.hpp"
#include "io/lesson_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

void unwatched(double /*done*/) {}

Lesson lesson_from(std::string_view text) {
    std::vector<std::string> warnings;
    Lesson lesson = parse_lesson(text, warnings);
    CHECK(warnings.empty());
    return lesson;
}

/// The solver only says where each piece goes. It gets there by presses, in the game that a person plays.
void follow_the_solution(Pupil& pupil, const Lesson& lesson) {
    for (const bot::LessonMove& move : bot::solution_of(lesson, unwatched)) {
        if (move.type != pupil.position().piece().type) pupil.tap({Button::hold});
        const std::optional<Route> route = bot::route_for(move, pupil.position());
        REQUIRE(route);
        for (const KeyStroke stroke : *route) pupil.press(stroke);
        pupil.tap({Button::hard_drop});
    }
}

constexpr std::string_view two_squares = R"({"queue": "OO", "outlines": ["...OOoo...", "...OOoo..."]})";

}  // namespace

TEST_CASE("Each shipped lesson can be done with a person's buttons, for all its stars") {
    const auto files = art_files_in(source_file("config/lessons"), lesson_extension);
    CHECK(files.size() >= 40);
    std::set<std::string> keys;
    for (const std::filesystem::path& file : files) {
        std::vector<std::string> warnings;
        const Lesson lesson = load_lesson(file, warnings);
        CHECK(warnings.empty());
        CHECK(keys.insert(lesson_key(file)).second);
        if (lesson.goal.paints_picture) CHECK((lesson.par >= 5 && lesson.par <= 15));
        std::set<std::vector<Tetromino>> queues;
        for (std::uint64_t seed = 1; seed <= (lesson.is_drill() ? 4U : 1U); ++seed) {
            CAPTURE(lesson.title, seed);
            const Lesson dealt = bot::dealt_lesson(lesson, seed, unwatched);
            CHECK(queues.insert(dealt.start.queue).second);
            Pupil pupil(dealt);
            CHECK_FALSE(pupil.run.state().is_done(pupil.position()));
            follow_the_solution(pupil, dealt);
            CHECK(pupil.run.stars() == most_stars);
        }
    }
}

TEST_CASE("A lesson of version 1 is met by its goal, and failed when its pieces run out") {
    const Lesson lesson = lesson_from(fixture("lesson-v1.lesson"));
    Pupil diligent(lesson);
    follow_the_solution(diligent, lesson);
    CHECK(diligent.run.is_done());
    CHECK(diligent.run.state().placed() == 1);

    Pupil careless(lesson);
    careless.tap({Button::hard_drop, Button::hard_drop});
    CHECK(careless.loop.is_over());
    CHECK(careless.run.stars() == 0);
    careless.run.undo();
    CHECK_FALSE(careless.loop.is_over());
    CHECK(careless.position().piece().type == Tetromino::I);
}

TEST_CASE("A piece outside the outlines is taken back, and a miss and a hint each cost a star") {
    Pupil pupil(lesson_from(two_squares));
    pupil.tap({Button::hard_drop});
    CHECK(pupil.run.misses() == 1);
    CHECK(rows_of(pupil.field()).empty());
    pupil.run.note_hint();
    pupil.run.note_hint();
    CHECK(pupil.run.hints() == 1);
    pupil.tap({Button::right, Button::hard_drop, Button::left, Button::hard_drop});
    CHECK(rows_of(pupil.field()) == Rows{"...OOOO...", "...OOOO..."});
    CHECK(pupil.run.stars() == 1);
}

TEST_CASE("A lesson in finesse takes back a piece that came to the right place the long way") {
    Pupil pupil(lesson_from(
        R"({"queue": "O", "goal": {"outlines": true, "finesse": true}, "outlines": ["OO........", "OO........"]})"));
    pupil.tap({Button::left, Button::left, Button::left, Button::left, Button::hard_drop});
    REQUIRE(pupil.run.miss());
    CHECK(pupil.run.miss()->is_finesse_fault);
    pupil.press({Button::left, true});
    pupil.tap({Button::hard_drop});
    CHECK(pupil.run.is_done());
}

TEST_CASE("The last piece of a lesson can be taken from the hold box, and no other follows it") {
    Pupil pupil(lesson_from(R"({"queue": "TO", "goal": {"lines": 1}})"));
    pupil.tap({Button::hold, Button::hard_drop});
    CHECK(pupil.position().piece().type == Tetromino::T);
    pupil.tap({Button::hold});
    CHECK(pupil.position().piece().type == Tetromino::T);
    pupil.tap({Button::hard_drop});
    CHECK(pupil.loop.is_over());
}

TEST_CASE("The solver finds no way through a lesson that cannot be done") {
    const Lesson floating = lesson_from(R"({"queue": "O", "outlines": ["OO........", "OO........", ".........."]})");
    CHECK(bot::solution_of(floating, unwatched).empty());
    CHECK(bot::solution_of(lesson_from(two_squares), unwatched).size() == 2);
}

TEST_CASE("A teacher's slip in a lesson file is named") {
    const auto read = [](std::string_view text) {
        std::vector<std::string> warnings;
        return parse_lesson(text, warnings);
    };
    CHECK_REFUSED(read(R"({"queue": "O"})"), "needs \"outlines\"");
    CHECK_REFUSED(read(R"({"queue": "O", "goal": {}})"), "asks for nothing");
    CHECK_REFUSED(read(R"({"queue": "O", "outlines": ["OOO.......", "O........."]})"), "not one O piece");
    CHECK_REFUSED(read(R"({"queue": "O", "outlines": ["OO..oo....", "OO..oo...."]})"), "2 outlines");
    CHECK_REFUSED(read(R"({"queue": "I", "field": ["##########"], "goal": {"lines": 1}})"), "is full");
    CHECK_REFUSED(read(R"({"queue": "I", "hold": "TT", "goal": {"lines": 1}})"), "only one piece");
    CHECK_REFUSED(read(R"({"queue": "I", "goal": {"clears": ["quad"]}})"), "tetris");
    CHECK_REFUSED(read(R"({"format_version": 2, "queue": "I", "goal": {"lines": 1}})"), "newer");
}
