#pragma once

#include <optional>

#include "draw/frame.hpp"
#include "media/sound/sounds.hpp"

namespace tetris::ui {

/// Ready and Go, before a game starts or goes on.
class Countdown {
public:
    static constexpr Milliseconds length{1100};

    /// Returns what is to be heard now.
    std::optional<Sound> update(Milliseconds passed);
    [[nodiscard]] Milliseconds left() const { return left_; }
    [[nodiscard]] Milliseconds next_update() const;
    void draw(Frame& frame, Rect field) const;

private:
    static constexpr Milliseconds go_time{400};

    Milliseconds left_ = length;
    std::optional<Sound> heard_;
};

}  // namespace tetris::ui
