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

    /// What is left of `planned`, now that drawing has taken some of it.
    [[nodiscard]] Milliseconds left_of(Milliseconds planned, Time now) const {
        return std::max(Milliseconds::zero(), std::chrono::ceil<Milliseconds>(last_ + planned - now));
    }

private:
    static constexpr Milliseconds stall{250};
    static constexpr Milliseconds after_stall{20};

    Time last_;
};

}  // namespace tetris::ui
