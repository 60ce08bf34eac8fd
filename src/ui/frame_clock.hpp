#pragma once

#include <algorithm>
#include <chrono>

#include "tetris/game/rules.hpp"

namespace tetris::ui {

/// Turns real time into time for the screens, leaving out stalls such as a dragged window or a sleeping computer.
class FrameClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit FrameClock(Time now) : last_(now) {}

    /// The time since the last call, for a loop that meant to sleep for at most `planned`.
    Milliseconds tick(Time now, Milliseconds planned) {
        const auto passed = std::chrono::floor<Milliseconds>(now - last_);
        // The part of a millisecond is kept, so that the frame rate does not change the speed.
        last_ += passed;
        return passed > planned + stall ? std::min(planned, after_stall) : passed;
    }

    /// How long to sleep: what is left of `planned`, and at least until the next frame may be drawn.
    [[nodiscard]] Milliseconds left_of(Milliseconds planned, Time now) const {
        return std::max(Milliseconds::zero(),
                        std::chrono::ceil<Milliseconds>(std::max(last_ + planned, next_frame_) - now));
    }

    /// Whether the cap allows a frame now; if so, it is counted. Frames keep to a beat that is finer than the
    /// milliseconds that can be slept, so that a cap of 144 gives 144.
    bool take_frame(Time now, int frames_a_second) {
        if (now < next_frame_) return false;
        const auto frame_time = std::chrono::nanoseconds(std::chrono::seconds(1)) / frames_a_second;
        next_frame_ = (now - next_frame_ < frame_time ? next_frame_ : now) + frame_time;
        return true;
    }

private:
    static constexpr Milliseconds stall{250};
    static constexpr Milliseconds after_stall{20};

    Time last_;
    Time next_frame_ = last_;
};

}  // namespace tetris::ui
