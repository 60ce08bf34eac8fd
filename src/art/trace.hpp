#pragma once

#include "game/cleared_rows.hpp"
#include "game/held_buttons.hpp"
#include "game/position.hpp"
#include "tetris/art/art_player.hpp"

namespace tetris {

/// A person builds a script's picture: it deals the pieces and shows where each belongs. There is no gravity.
class Trace {
public:
    /// The script must outlive the trace.
    Trace(const Script& script, const Handling& handling);

    /// Repeats the buttons that are held, as a game does.
    void advance_to(Milliseconds time);
    /// After a miss, only dropping and holding do anything: they take it back.
    void apply(const Input& input);
    void release_all_buttons() { buttons_.release_all(); }
    void take_back();

    [[nodiscard]] bool finished() const { return placed() == length_; }
    [[nodiscard]] bool is_repeating() const { return buttons_.next_repeat().has_value(); }
    [[nodiscard]] int placed() const { return model_.tally().pieces; }
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int misses() const { return misses_; }
    /// Whether the piece lies in a wrong place, waiting to be taken back.
    [[nodiscard]] bool missed() const { return missed_; }
    [[nodiscard]] const Piece& piece() const { return position_.piece(); }
    [[nodiscard]] const Piece& goal() const { return goal_; }
    [[nodiscard]] const Playfield& field() const { return position_.field(); }
    [[nodiscard]] const ClearedRows& last_cleared() const { return last_cleared_; }

private:
    void deal();
    /// Returns whether the piece moved.
    bool act(Button button);
    void repeat_at_once();
    void drop();

    ArtPlayer model_;
    int length_;
    Position position_;  ///< The model's field, with just the piece in hand to play.
    HeldButtons buttons_;
    Piece goal_;
    ClearedRows last_cleared_;
    int misses_ = 0;
    bool missed_ = false;
};

}  // namespace tetris
