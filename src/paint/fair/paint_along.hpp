#pragma once

#include "game/game_loop.hpp"
#include "paint/fair/fair_adviser.hpp"

namespace tetris::paint {

/// The goal of a fair game that a person plays towards a picture, and the fair painter's hints on the way.
class PaintAlong {
public:
    /// `setup` gives the seed and the handling.
    static Series series_for(const FairPainter& painter, Setup setup, bool has_gravity);

    /// The loop must run such a series from its start, and outlive this.
    PaintAlong(SharedPainter painter, GameLoop& loop, JobRunner& runner);

    /// The loop's listener must pass its events on to this. It stops the loop when the picture is finished.
    void on_event(const Event& event);
    /// Takes the painter's advice, if it has come.
    void poll();
    /// Takes back the last piece, or else a hold. Returns whether there was one.
    bool undo();

    /// Where the falling piece should go. Empty if it should be held, or there is no advice.
    [[nodiscard]] std::optional<Cells> suggested_place() const;
    [[nodiscard]] bool suggests_hold() const;
    /// Whether no piece has room to come in.
    [[nodiscard]] bool is_blocked() const { return is_blocked_; }
    /// Counts the advice for this piece as used.
    void note_hint();

    /// The row of the picture that a row of the field is to become. Empty for scaffold under such rows.
    [[nodiscard]] std::optional<int> picture_row_at(int y) const;
    /// Whether a row of the field must be filled and cleared.
    [[nodiscard]] bool is_scaffold(int y) const;
    /// Cells that were put in a row of the picture, and do not belong there.
    [[nodiscard]] const std::vector<Point>& spoiled() const { return turn_.spoiled; }

    [[nodiscard]] bool is_finished() const { return is_finished_; }
    [[nodiscard]] int finished_rows() const { return painter_->finished_rows(loop_.game().field()); }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] int undos() const { return undos_; }

private:
    /// What is known when a piece appears, beyond the game itself.
    struct Turn {
        State reading;  ///< Which rows the painter takes for the picture's, and which for scaffold.
        std::vector<Point> spoiled;
        FairAdviser::Memory memory;
    };

    void note_lock(const Event& event);
    void begin_turn();
    void ask();

    SharedPainter painter_;
    GameLoop& loop_;
    FairAdviser adviser_;
    Turn turn_;
    std::optional<History<Turn>> turns_;
    std::optional<Drop> drop_;
    bool is_blocked_ = false;
    bool is_hinted_ = false;
    bool is_finished_ = false;
    int hints_ = 0;
    int undos_ = 0;
};

}  // namespace tetris::paint
