#pragma once

#include "game/game_loop.hpp"
#include "tetris/art/art_player.hpp"

namespace tetris {

/// The goal of a game in which a person builds a script's picture: it deals the script's pieces, and knows where each
/// belongs. There is no gravity, and a piece that misses is taken back.
class Trace {
public:
    static Series series_for(const Handling& handling);

    /// The loop must run such a series from its start. It and the script must outlive the trace.
    Trace(const Script& script, GameLoop& loop);

    /// The loop's listener must pass its events on to this. It stops the loop when the picture is finished.
    void on_event(const Event& event);
    /// Puts the piece back where it appeared.
    void take_back();

    [[nodiscard]] bool finished() const { return placed() == length_; }
    [[nodiscard]] int placed() const { return model_.tally().pieces; }
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int misses() const { return misses_; }
    /// Where the piece in play last landed, if that was a miss.
    [[nodiscard]] const std::optional<Cells>& miss() const { return miss_; }
    [[nodiscard]] const Cells& goal() const { return goal_; }
    /// The picture so far.
    [[nodiscard]] const Playfield& field() const { return finished() ? model_.field() : loop_.game().field(); }

private:
    void deal();

    ArtPlayer model_;  ///< Plays the script alongside, as far as the person has come.
    int length_;
    GameLoop& loop_;
    Cells goal_{};
    std::optional<Cells> miss_;
    int misses_ = 0;
};

}  // namespace tetris
