#pragma once

#include "ui/input/hint.hpp"
#include "ui/settings/settings.hpp"

namespace tetris::ui {

/// What the player's bindings make of keys and controller buttons.
class Controls {
public:
    /// `swap_up_and_space` is the "gamepad" mode of seigot/tetris.
    Controls(const Settings& settings, bool swap_up_and_space) : settings_(settings), swapped_(swap_up_and_space) {}

    /// An index into `action_names`.
    [[nodiscard]] std::optional<std::size_t> action_of(const Press& press) const;
    /// Shows the first key of each action, or its button if a controller is in use.
    [[nodiscard]] Hint hint(std::initializer_list<Button> buttons, std::string label, Press::Source source) const;
    [[nodiscard]] Hint hint(std::size_t action, std::string label, Press::Source source) const;

private:
    [[nodiscard]] int swapped(int scancode) const;

    const Settings& settings_;
    bool swapped_;
};

/// What is printed on a key under the present layout, or on a controller button.
std::string name_of(Press::Source source, int code);

std::optional<Navigation> navigation_of(const Press& press);

}  // namespace tetris::ui
