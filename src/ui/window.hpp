#pragma once

#include <memory>

#include <SDL_video.h>

#include "draw/canvas.hpp"
#include "io/window_file.hpp"

namespace tetris::ui {

/// Starts SDL's video and owns the one window.
class Window {
public:
    /// Throws `Error`, suggesting --headless, if there is no display.
    Window(Point natural_size, const WindowState& state);

    [[nodiscard]] WindowState state() const;
    [[nodiscard]] Point size_in_pixels() const;
    /// From the units of mouse events, which on HiDPI screens are larger.
    [[nodiscard]] Point to_pixels(Point at) const;
    /// `size` is enlarged for a dense screen, and shrunk to fit a small one.
    void resize(Point size);
    /// `caret` is in pixels.
    void place_input_method(Rect caret) const;
    void toggle_full_screen();
    void hide() { SDL_HideWindow(window_.get()); }
    static void hold_off_screen_saver(bool hold_off);
    /// Finishes the canvas and shows what has changed.
    void show(Canvas& canvas);

private:
    [[nodiscard]] SDL_Surface& surface() const;

    [[nodiscard]] Point size_in_units() const;
    [[nodiscard]] bool is_full_screen() const;

    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    Point natural_size_;   ///< On this screen.
    Point windowed_size_;  ///< To go back to from full screen.
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
};

}  // namespace tetris::ui
