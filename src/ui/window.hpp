#pragma once

#include <memory>
#include <optional>

#include "draw/frame.hpp"
#include "io/window_file.hpp"

namespace tetris::ui {

/// Where the program is shown.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    [[nodiscard]] virtual Point size_in_pixels() const = 0;
    /// From the units of mouse events, which on HiDPI screens are larger.
    [[nodiscard]] virtual Point to_pixels(Point at) const { return at; }
    /// Finishes the canvas and shows what has changed.
    virtual void show(Canvas& canvas) = 0;
    /// Call with each frame.
    virtual void place_text_box(const std::optional<TextBox>& box, const Theme& theme) = 0;
    virtual void toggle_full_screen() = 0;
    virtual void hold_off_screen_saver(bool hold_off) = 0;

    // These are for a window whose size is ours to choose.
    [[nodiscard]] virtual WindowState state() const { return {}; }
    /// `size` is enlarged for a dense screen, and shrunk to fit a small one.
    virtual void resize(Point /*size*/) {}
    virtual void hide() {}
};

/// Starts SDL's video and opens its one window. Throws `Error`, suggesting --headless, if there is no display.
std::unique_ptr<Window> open_desktop_window(Point natural_size, const WindowState& state);

}  // namespace tetris::ui
