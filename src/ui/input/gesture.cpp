#include "ui/input/gesture.hpp"

#include <algorithm>
#include <cstdlib>

namespace tetris::ui {
namespace {

/// A finger that stays down longer was thinking, and has changed its mind.
constexpr Milliseconds longest_tap{400};
/// A flick is judged by this last part of it, so that one may follow a slow drag.
constexpr Milliseconds flick_time{90};
/// Faster than anyone drags a piece down on purpose.
constexpr int least_flick_cells_a_second = 18;

}  // namespace

std::vector<Button> Gesture::move_to(Point at, Milliseconds time) {
    trail_.push_back({at, time});
    while (trail_.size() > 2 && time - trail_[1].time >= flick_time) trail_.pop_front();
    has_moved_ = has_moved_ || 2 * std::max(std::abs(at.x - start_.at.x), std::abs(at.y - start_.at.y)) > cell_;

    // A step one way forgets any drift the other way, so that a crooked drop stays in its column.
    std::vector<Button> buttons;
    const int across = (at.x - anchor_.x) / cell_;
    const int down = (at.y - anchor_.y) / cell_;
    if (down != 0 && std::abs(at.y - anchor_.y) >= std::abs(at.x - anchor_.x)) {
        buttons.assign(std::max(0, down), Button::soft_drop);
        anchor_ = {at.x, anchor_.y + down * cell_};
    } else if (across != 0) {
        buttons.assign(std::abs(across), across < 0 ? Button::left : Button::right);
        anchor_ = {anchor_.x + across * cell_, at.y};
    }
    return buttons;
}

std::vector<Button> Gesture::lift(Point at, Milliseconds time) {
    std::vector<Button> buttons = move_to(at, time);
    if (!has_moved_ && time - start_.time <= longest_tap) return {Button::turn};

    const auto [from, since] = trail_.front();
    const int down = at.y - from.y;
    const bool is_fast =
        std::abs(down) * std::chrono::seconds(1) >= least_flick_cells_a_second * cell_ * (time - since);
    if (is_fast && std::abs(down) > std::max(cell_, std::abs(at.x - from.x)))
        buttons.push_back(down > 0 ? Button::hard_drop : Button::hold);
    return buttons;
}

}  // namespace tetris::ui
