#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "draw/frame.hpp"
#include "tetris/game/rules.hpp"
#include "ui/input/controls.hpp"

namespace tetris::ui {

/// One page of the program. Only the one on top is updated, drawn and given input.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Frame& frame, Rect area) = 0;
    virtual std::vector<Hint> hints() = 0;

    virtual void update(Milliseconds /*passed*/) {}
    /// How soon it will change with no input. Until then the program sleeps.
    virtual std::optional<Milliseconds> next_update() { return std::nullopt; }

    /// Whether it is being watched or played, so that the screen saver must wait.
    [[nodiscard]] virtual bool is_under_way() const { return false; }

    /// Returns whether it was used; if not, it is tried as a shortcut and then as navigation.
    virtual bool on_press(const Press& /*press*/) { return false; }
    virtual void on_navigate(Navigation /*navigation*/) {}
    virtual void on_text(std::string_view /*text*/) {}
    /// What an input method is composing, with its caret after so many characters. Empty when it has finished.
    virtual void on_composing(std::string_view /*text*/, int /*caret*/) {}
    /// The wheel has turned, away from the user if `steps` is positive. `at` is where the mouse is.
    virtual void on_wheel(int steps, Point /*at*/) { on_navigate(steps > 0 ? Navigation::up : Navigation::down); }
    /// The mouse button that began a drag has come up.
    virtual void on_drag_end() {}
    /// Releases may be missed from here on: focus is lost, a controller is gone, or another screen is on top.
    virtual void on_input_lost() {}
    /// It is on top again.
    virtual void on_return() {}
    /// Whether it has work to finish before it is closed, such as a save that waits for the painter.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    /// Asked before it is closed. One that would lose work may refuse, having said why.
    virtual bool may_close() { return true; }
    /// The last chance to save anything.
    virtual void on_close() {}
};

}  // namespace tetris::ui
