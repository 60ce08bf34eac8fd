#pragma once

#include "game/lesson_run.hpp"
#include "game/route_search.hpp"

namespace tetris::test {

/// Tries a lesson with the buttons that a person has.
struct Pupil {
    explicit Pupil(const Lesson& lesson) : loop(Series(lesson.setup())), run(lesson, loop) {
        loop.listen([this](const Event& event, std::size_t /*seat*/) { run.on_event(event); });
    }

    void press(KeyStroke stroke) {
        loop.apply(0, {.button = stroke.button});
        if (stroke.to_the_wall || stroke.button == Button::soft_drop) loop.run_for(std::chrono::seconds(1));
        loop.apply(0, {.button = stroke.button, .pressed = false});
    }
    void tap(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) press({button});
    }
    [[nodiscard]] const Position& position() const { return loop.game().position(); }
    [[nodiscard]] const Playfield& field() const { return loop.game().field(); }

    GameLoop loop;
    LessonRun run;
};

}  // namespace tetris::test
