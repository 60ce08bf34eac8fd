#pragma once

#include <optional>

#include "tetris/game/rules.hpp"

namespace tetris {

/// Repeats a held key: first after a delay, then at an interval. An interval of zero means "all the way, at once".
class KeyRepeat {
public:
    KeyRepeat(Microseconds delay, Microseconds interval) : delay_(delay), interval_(interval) {}

    void start(Microseconds now) {
        due_ = now + delay_;
        continuous_ = false;
    }
    void stop() {
        due_.reset();
        continuous_ = false;
    }
    /// Call when `due()` has come.
    void repeat(Microseconds now) {
        continuous_ = interval_ == Microseconds::zero();
        due_ = continuous_ ? std::nullopt : std::optional(now + interval_);
    }

    [[nodiscard]] std::optional<Microseconds> due() const { return due_; }
    [[nodiscard]] bool continuous() const { return continuous_; }

private:
    Microseconds delay_;
    Microseconds interval_;
    std::optional<Microseconds> due_;
    bool continuous_ = false;
};

}  // namespace tetris
