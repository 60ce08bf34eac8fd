#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/match.hpp"
#include "paint/fair/fair_painter.hpp"

namespace tetris::paint {

/// A fair game that a person plays, towards a picture. Advice takes a moment, so the caller asks the painter.
class PaintAlong {
public:
    /// `setup` gives the seed and the handling. The painter must outlive it.
    PaintAlong(const FairPainter& painter, Setup setup, bool has_gravity);

    // Each of these does nothing once the picture is finished, and returns what happened.
    std::vector<Event> wait(Milliseconds passed);
    std::vector<Event> apply(const Input& input);
    void release_all_buttons() { match_->release_all_buttons(); }
    [[nodiscard]] std::optional<Milliseconds> time_to_next_change();

    /// Takes back the last piece, or else a hold. Returns whether there was one.
    bool undo();

    /// What to ask the painter, once for each piece. Empty if there is nothing new to ask.
    std::optional<Sight> take_question();
    /// The answer to the last question.
    void take_advice(std::optional<Advice> advice);
    /// Where the falling piece should go. Empty if it should be held, or there is no advice.
    [[nodiscard]] std::optional<Cells> suggested_place() const;
    [[nodiscard]] bool suggests_hold() const;
    /// No piece has room to come in.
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
    [[nodiscard]] int finished_rows() const { return painter_.finished_rows(match_->game().field()); }
    /// Its record is the game without what was taken back.
    [[nodiscard]] const Match& match() const { return *match_; }
    /// With what was taken back.
    [[nodiscard]] Milliseconds time() const { return time_; }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] int undos() const { return undos_; }

private:
    /// How things stand when a piece appears.
    struct Turn {
        std::size_t inputs = 0;
        Milliseconds time{};
        State reading;
        Patience patience;
        std::vector<Point> spoiled;
    };

    std::vector<Event> react();
    void note_lock(const Event& event);
    void note_hold();
    void begin_turn();
    void ask();

    const FairPainter& painter_;
    std::optional<Match> match_;  ///< Made anew by an undo.
    Turn turn_;
    std::vector<Turn> earlier_turns_;
    std::optional<Sight> question_;
    std::optional<Drop> drop_;
    bool is_blocked_ = false;
    bool is_hinted_ = false;
    bool is_finished_ = false;
    Milliseconds time_{};
    int hints_ = 0;
    int undos_ = 0;
};

}  // namespace tetris::paint
