#pragma once

#include <memory>

#include <SDL_video.h>

#include "draw/canvas.hpp"

namespace tetris::ui {

/// Starts SDL's video and owns the one window.
class Window {
public:
    /// Throws `Error`, suggesting --headless, if there is no display.
    explicit Window(Point size);

    [[nodiscard]] Point size_in_pixels() const;
    /// From the units of mouse events, which on HiDPI screens are larger.
    [[nodiscard]] Point to_pixels(Point at) const;
    /// `size` is enlarged for a dense screen, and shrunk to fit a small one.
    void resize(Point size);
    void toggle_full_screen();
    static void hold_off_screen_saver(bool hold_off);
    /// Finishes the canvas and shows what has changed.
    void show(Canvas& canvas);

private:
    [[nodiscard]] SDL_Surface& surface() const;

    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
};

}  // namespace tetris::ui
