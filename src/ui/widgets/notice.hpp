#pragma once

#include <optional>
#include <string>

#include "draw/frame.hpp"
#include "tetris/game/rules.hpp"

namespace tetris::ui {

/// A message that goes away by itself. It lies over the hint bar, where it hides nothing of a field.
class Notice {
public:
    void show(std::string message, bool is_problem);
    void update(Milliseconds passed);
    /// The user has moved on. A problem stays, since a player may be too busy to have seen it.
    void on_key_press();
    void draw(Frame& frame, Rect hint_bar);
    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return message_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    std::string message_;
    bool is_problem_ = false;
    Milliseconds left_{};
};

}  // namespace tetris::ui
