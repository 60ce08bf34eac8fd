#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "game/input.hpp"
#include "tetris/core/point.hpp"

namespace tetris::ui {

/// One finger steering a piece. A drag moves it a cell at a time, sideways or down. A tap turns it, a flick down drops
/// it, and a flick up holds it.
class Gesture {
public:
    /// `cell` is how many pixels the finger travels for each step.
    Gesture(Point at, Milliseconds time, int cell) : cell_(cell), start_{at, time}, anchor_(at), trail_{start_} {}

    // Each returns the buttons to tap.
    std::vector<Button> move_to(Point at, Milliseconds time);
    std::vector<Button> lift(Point at, Milliseconds time);

private:
    struct Place {
        Point at;
        Milliseconds time;
    };

    int cell_;
    Place start_;
    Point anchor_;             ///< Where the finger was at the last step.
    std::deque<Place> trail_;  ///< Its latest places, for telling its speed.
    bool has_moved_ = false;
};

}  // namespace tetris::ui
