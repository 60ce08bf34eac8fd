#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <SDL.h>

#include "draw/canvas.hpp"
#include "draw/fonts.hpp"
#include "draw/frame.hpp"
#include "ui/input/controllers.hpp"
#include "ui/screen_stack.hpp"
#include "ui/window.hpp"

namespace tetris::ui {

/// What the command line asks of the window.
struct Launch {
    Folders folders;
    Preferences preferences;
    bool quit_at_end = false;
    OnResult on_result;
    Messages::Log log;
};

/// The window and its loop.
class App {
public:
    explicit App(Launch launch);

    /// Until the last screen has closed.
    void run();

    // The parts of one turn of the loop.
    void draw();
    void update(Milliseconds passed);
    void handle(const SDL_Event& event);
    [[nodiscard]] std::optional<Milliseconds> next_update();

    ScreenStack& screens() { return screens_; }
    [[nodiscard]] const Services& services() const { return services_; }
    /// Passes on the result of a run, and quits if the run was all that was asked for.
    [[nodiscard]] const OnResult& reporter() const { return reporter_; }

private:
    void save_window();
    void lose_input();
    void handle_press(const Press& press);
    void handle_mouse(const SDL_Event& event);
    /// Hotspots and a drag belong to the screen that was drawn, and must not outlive its turn on top.
    void forget_covered_screen();

    Point natural_size_;
    std::optional<WindowState> saved_window_;  ///< Empty if its file is not to be written.
    Window window_;
    Fonts fonts_;
    Canvas canvas_;
    Controllers controllers_;
    Services services_;
    OnResult reporter_;
    ScreenStack screens_;

    bool pressed_ = false;  ///< In this turn of the loop.
    /// The system does not count a controller as a sign of life, as it does keys and the mouse.
    std::optional<Milliseconds> controller_in_use_for_;

    static constexpr Point no_mouse{-1, -1};
    Pointer pointer_{no_mouse};
    const Screen* drawn_ = nullptr;
    std::vector<Hotspot> hotspots_;
    std::function<void(const Pointer&)> drag_;
    Uint8 drag_button_ = 0;  ///< Only its release ends the drag.
};

}  // namespace tetris::ui
