#pragma once

#include "ui/input/controls.hpp"

namespace tetris::ui {

/// Whose a press is. Two players split the keyboard until a controller is pressed: player 2 then has that, and player
/// 1 the usual keys and any other controller.
class Seating {
public:
    Seating(const Controls& controls, const Settings& settings, bool is_shared)
        : controls_(controls), settings_(settings), is_shared_(is_shared) {}

    /// Call for every press, before it is read.
    void note(const Press& press);
    /// If player 2's controller is gone, it is as if none had been pressed.
    void forget_unplugged();
    [[nodiscard]] std::size_t players() const { return is_shared_ ? 2 : 1; }
    [[nodiscard]] Controls::Reading reading(std::size_t seat) const;
    /// The main keys of each player.
    [[nodiscard]] std::vector<Hint> hints(const Rules& rules) const;

private:
    [[nodiscard]] std::optional<std::size_t> action_at(std::size_t seat, const Press& press) const;

    const Controls& controls_;
    const Settings& settings_;
    bool is_shared_;
    std::optional<int> second_controller_;  ///< The one that player 2 has.
};

}  // namespace tetris::ui
