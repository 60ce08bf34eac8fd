#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <SDL.h>

#include "draw/canvas.hpp"
#include "draw/fonts.hpp"
#include "draw/frame.hpp"
#include "ui/frame_clock.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/pointing.hpp"
#include "ui/widgets/touch_bar.hpp"
#include "ui/window.hpp"

namespace tetris::ui {

/// What the command line asks of the window.
struct Launch {
    Folders folders;
    Preferences preferences;
    Messages::Log log;
    WebPage* page = nullptr;
};

/// The whole program in a window. It has no loop of its own: its host waits, and then calls `step`.
class App {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Without a `window`, it opens one on the desktop.
    explicit App(Launch launch, std::unique_ptr<Window> window = nullptr);

    /// Lets the time since the last step pass, handles the events that have come, and draws.
    void step(Time now);
    /// How long the host may sleep, if no event comes.
    [[nodiscard]] Milliseconds time_to_next_step(Time now);
    /// False once the last screen has closed.
    [[nodiscard]] bool is_open() const { return !shell_.empty(); }
    /// Takes the window away, and finishes saving.
    void close();

    // The parts of a step.
    void update(Milliseconds passed);
    void handle(const SDL_Event& event);
    void draw();
    [[nodiscard]] std::optional<Milliseconds> next_update();

    Shell& shell() { return shell_; }
    /// Draws a frame and lists its text, for whoever cannot read pixels.
    std::vector<Label> labels();
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return pointing_.hotspots(); }

private:
    void draw_screen(Frame& frame, Rect whole);
    void lose_input();
    void handle_press(const Press& press);

    Point natural_size_;
    std::optional<WindowState> saved_window_;  ///< Empty if its file is not to be written.
    std::unique_ptr<Window> window_;
    Fonts fonts_;
    Canvas canvas_;
    Controllers controllers_;
    Shell shell_;
    Pointing pointing_{shell_, [this](const Press& press) { handle_press(press); }};
    TouchBar touch_bar_;
    std::vector<Label>* labels_ = nullptr;  ///< While they are being listed.
    std::optional<FrameClock> clock_;       ///< From the first step.
    Milliseconds planned_sleep_{};
    bool owes_frame_ = false;
    std::deque<SDL_Event> held_back_;  ///< Input that came while the shell was waiting.
    Milliseconds time_waited_{};
    bool pressed_ = false;  ///< In this turn of the loop.
    /// The system does not count a controller as a sign of life, as it does keys and the mouse.
    std::optional<Milliseconds> controller_in_use_for_;
};

}  // namespace tetris::ui
