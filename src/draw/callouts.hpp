#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/frame.hpp"
#include "game/game.hpp"

namespace tetris {

/// Words such as "BACK-TO-BACK" and "LEVEL 3", which stay beside the field for a moment.
class Callouts {
public:
    void on_event(const Event& event, const Game& game);
    void update(Milliseconds passed);
    /// Cuts its lines from the top of `column`.
    void draw(Frame& frame, Rect& column) const;

    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return lines_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    std::vector<std::string> lines_;
    Milliseconds left_{};
};

}  // namespace tetris
