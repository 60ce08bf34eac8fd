#include "ui/play/seating.hpp"

#include "words/catalogue.hpp"

namespace tetris::ui {

void Seating::note(const Press& press) {
    if (is_shared_ && press.source == Press::Source::controller && !second_controller_)
        second_controller_ = press.device;
}

void Seating::forget_unplugged() {
    if (second_controller_ && SDL_GameControllerFromInstanceID(*second_controller_) == nullptr)
        second_controller_.reset();
}

std::optional<std::size_t> Seating::action_at(std::size_t seat, const Press& press) const {
    if (is_shared_ && !second_controller_) {
        if (press.source != Press::Source::keyboard) return std::nullopt;
        return action_among(seat == 0 ? settings_.left_keys : settings_.right_keys, press.code);
    }
    const bool is_second = press.source == Press::Source::controller && press.device == second_controller_;
    return is_second == (seat == 1) ? controls_.action_of(press) : std::nullopt;
}

Controls::Reading Seating::reading(std::size_t seat) const {
    return [this, seat](const Press& press) { return action_at(seat, press); };
}

std::vector<Hint> Seating::hints(const Rules& rules) const {
    std::vector<Hint> hints;
    for (std::size_t seat = 0; seat < players(); ++seat) {
        const auto hint = [&](Button button) {
            const auto action = static_cast<std::size_t>(button);
            if (!is_shared_) return controls_.hint(action);
            if (second_controller_ && seat == 1)
                return binding_hint(Press::Source::controller, settings_.buttons[action], action);
            const Bindings& split = seat == 0 ? settings_.left_keys : settings_.right_keys;
            return binding_hint(Press::Source::keyboard, (second_controller_ ? settings_.keys : split)[action], action);
        };
        if (is_shared_) hints.push_back({.label = tr("Player {0}:", seat + 1), .begins_line = true});
        hints.push_back({{hint(Button::left).caps[0], hint(Button::right).caps[0]}, tr("Move")});
        hints.push_back(hint(Button::turn));
        if (rules.turns_back) hints.push_back(hint(Button::turn_back));
        if (rules.turns_back && !is_shared_) hints.push_back(hint(Button::half_turn));
        hints.insert(hints.end(), {hint(Button::soft_drop), hint(Button::hard_drop)});
        if (rules.hold) hints.push_back(hint(Button::hold));
    }
    return hints;
}

}  // namespace tetris::ui
