#pragma once

#include "draw/clip/scene.hpp"

namespace tetris {

/// Spreads some seconds of play over the frames of a clip. If they are too many, it begins at their true speed,
/// speeds up smoothly, and slows again for the last moves.
class Pace {
public:
    /// In seconds: how long it keeps to the true speed, and how long it then takes to reach the top.
    struct Start {
        double hold;
        double rise;
    };

    /// If they are too few, they go at no less than `slowest` times their true speed, and may end early.
    Pace(double seconds, ClipTime time, double slowest, Start start = {2.5, 8});

    [[nodiscard]] int frames() const { return time_.frames; }
    /// The seconds of play that pass after this frame.
    [[nodiscard]] double seconds_after(int frame) const;

private:
    /// How far the speed is on its way to the top, from 0 to 1.
    [[nodiscard]] double haste(int frame) const;

    ClipTime time_;
    Start start_;
    double first_speed_ = 1;
    double top_speed_ = 1;
};

}  // namespace tetris
