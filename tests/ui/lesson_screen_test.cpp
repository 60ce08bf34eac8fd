#include "io/progress_file.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/game_screen.hpp"

using namespace tetris;
using namespace tetris::ui;

namespace {

struct SchoolDesk : Desk {
    void open(const std::string& file) {
        open_file(shell, test::source_file(file));
        settle();
    }

    LessonRecord saved(const std::string& lesson) {
        std::vector<std::string> problems;
        return load_progress(user, problems).record_of(lesson);
    }
};

}  // namespace

TEST_CASE_METHOD(SchoolDesk, "A newcomer is offered the first lesson, which tells the keys and leads to the second") {
    open_title(shell, {});
    tap({SDL_SCANCODE_RETURN});
    CHECK(shows("New? Start here"));
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    CHECK_SAYS(top<GameScreen>().tip().words, "Left");
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,
         SDL_SCANCODE_SPACE, SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE});
    CHECK(top<GameScreen>().card().title == "Well done!");
    CHECK(saved("move").stars == most_stars);

    app.update(std::chrono::seconds(3));
    tap({SDL_SCANCODE_RETURN});
    CHECK_FALSE(top<GameScreen>().loop().is_over());
    CHECK_FALSE(shows("Move and drop"));
}

TEST_CASE_METHOD(SchoolDesk, "A teacher's file opens as a lesson, whose hint knows of the hold box") {
    open("tests/fixtures/lesson-v1.lesson");
    CHECK(shows("Hold the O, and stand the I on its end."));
    tap({SDL_SCANCODE_H});
    CHECK(shows("Hold this piece."));
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    CHECK(top<GameScreen>().card().title == "Not yet");
    CHECK(shell.progress.lessons.empty());
}

TEST_CASE_METHOD(SchoolDesk, "Giving up a drill counts against its success rate, but only after the first piece") {
    open("config/lessons/30-tki-drill.lesson");
    tap({SDL_SCANCODE_R});
    CHECK(saved("tki-drill").tries == 0);
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_R});
    CHECK(saved("tki-drill") == LessonRecord{0, 1, {0}});
    CHECK(value_under("SUCCESS") == "0 / 1");
}
