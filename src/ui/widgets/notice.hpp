#pragma once

#include <optional>
#include <string>

#include "tetris/game/rules.hpp"
#include "ui/draw/frame.hpp"

namespace tetris::ui {

/// A message in a box at the top of `area`.
void draw_banner(Frame& frame, Rect area, std::string_view message, Color color);

/// A message that goes away by itself.
class Notice {
public:
    void show(std::string message, bool is_problem);
    void update(Milliseconds passed);
    void draw(Frame& frame, Rect area) const;
    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return message_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    std::string message_;
    bool is_problem_ = false;
    Milliseconds left_{};
};

}  // namespace tetris::ui
