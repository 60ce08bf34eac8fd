#include "game/held_buttons.hpp"

#include <algorithm>

namespace tetris {

HeldButtons::HeldButtons(const Handling& handling, std::optional<Microseconds> side_step) {
    set_handling(handling, side_step);
}

void HeldButtons::set_handling(const Handling& handling, std::optional<Microseconds> side_step) {
    handling_ = handling;
    side_.delay = side_step.value_or(Milliseconds(handling.repeat_delay_ms));
    side_.interval = side_step.value_or(Milliseconds(handling.repeat_rate_ms));
    drop_.delay = drop_.interval = Milliseconds(handling.soft_drop_ms);
}

void HeldButtons::press(Button button, Microseconds now) {
    down_.set(static_cast<std::size_t>(button));
    if (button == Button::soft_drop) drop_.start(now);
    if (button != Button::left && button != Button::right) return;
    side_button_ = button;
    side_.start(now);
}

void HeldButtons::release(Button button, Microseconds now) {
    down_.reset(static_cast<std::size_t>(button));
    if (button == Button::soft_drop) drop_.stop();
    if (button != side_button_) return;
    const Button other_side = button == Button::left ? Button::right : Button::left;
    if (is_down(other_side)) {
        side_button_ = other_side;
        side_.start(now);
    } else {
        side_.stop();
    }
}

void HeldButtons::pause_side(Microseconds now) {
    if (handling_.repeat_pause_ms == 0 || !is_down(side_button_)) return;
    side_.at_once = false;
    side_.due = std::max(side_.due.value_or(now), now + Milliseconds(handling_.repeat_pause_ms));
}

std::optional<Button> HeldButtons::early_turn() const {
    for (const Button button : {Button::turn, Button::turn_back, Button::half_turn}) {
        if (handling_.early_turn && is_down(button)) return button;
    }
    return std::nullopt;
}

Button HeldButtons::repeat(Microseconds now) {
    const bool is_side = side_.due == now;
    Repeat& repeat = is_side ? side_ : drop_;
    repeat.at_once = repeat.interval == Microseconds::zero();
    repeat.due = repeat.at_once ? std::nullopt : std::optional(now + repeat.interval);
    return is_side ? side_button_ : Button::soft_drop;
}

}  // namespace tetris
