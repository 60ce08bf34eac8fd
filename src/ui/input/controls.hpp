#pragma once

#include "ui/input/hint.hpp"
#include "ui/settings/preferences.hpp"

namespace tetris::ui {

/// What the player's bindings make of keys and controller buttons.
class Controls {
public:
    explicit Controls(const Preferences& preferences)
        : settings_(preferences.settings), swapped_(preferences.swap_up_and_space) {}

    /// Call for every press, before anything acts on it.
    void note(const Press& press);
    /// Whether a key or a controller button was pressed last.
    [[nodiscard]] Press::Source source() const { return source_; }

    /// An index into `action_names`.
    [[nodiscard]] std::optional<std::size_t> action_of(const Press& press) const;
    /// Shows the first key of each action, or its button if a controller is in use.
    [[nodiscard]] Hint hint(std::initializer_list<Button> buttons, std::string label) const;
    [[nodiscard]] Hint hint(std::size_t action, std::string label) const;

    /// For Enter or its like on a controller, which the screen handles as navigation.
    [[nodiscard]] Hint accept_hint(std::string label) const;

private:
    [[nodiscard]] int swapped(int scancode) const;

    const Settings& settings_;
    bool swapped_;
    Press::Source source_ = Press::Source::keyboard;
};

/// What is printed on a key under the present layout, or on a controller button.
std::string name_of(Press::Source source, int code);

std::optional<Navigation> navigation_of(const Press& press);

}  // namespace tetris::ui
