#pragma once

#include "game/game_loop.hpp"
#include "game/history.hpp"
#include "game/lesson.hpp"

namespace tetris {

/// A person's try at a lesson. There is no gravity, and any piece can be taken back.
class LessonRun {
public:
    /// The loop must run a game of the lesson's `setup` from its start. It must outlive the run.
    LessonRun(const Lesson& lesson, GameLoop& loop);

    /// The loop's listener must pass its events on to this. It stops the loop when the try is over.
    void on_event(const Event& event);
    /// Puts the piece back where it appeared, or if it is still there, takes back the one before.
    void undo();
    /// Counts one for each piece.
    void note_hint();

    /// A piece that was taken back at once.
    struct Miss {
        Piece piece;
        bool is_finesse_fault = false;  ///< If not, it was outside the outlines.
    };
    /// How the piece in play last landed, if that was one.
    [[nodiscard]] const std::optional<Miss>& miss() const { return miss_; }
    [[nodiscard]] const LessonState& state() const { return turns_.now(); }
    [[nodiscard]] bool is_done() const { return is_done_; }
    /// One for reaching the goal, one for no hint, and one for keeping to the par, misses included.
    [[nodiscard]] int stars() const;
    [[nodiscard]] int misses() const { return misses_; }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] int undos() const { return undos_; }

private:
    [[nodiscard]] const Lesson& lesson() const { return state().lesson(); }
    [[nodiscard]] const Position& position() const { return loop_.game().position(); }
    void on_lock(const Event& event);
    /// Gives what is left of a piece the colour of its outline.
    void recolor(const Outline& outline, RowSet cleared);
    void bring_in_last_piece(const LessonState& state);
    void begin_turn();
    void restart_turn();

    GameLoop& loop_;
    History<LessonState> turns_;
    Piece appeared_;
    std::optional<Miss> miss_;
    bool is_done_ = false;
    int misses_ = 0;
    int hints_ = 0;
    int undos_ = 0;
    int hinted_piece_ = -1;
};

}  // namespace tetris
