#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tetris/core/error.hpp"
#include "ui/input/controllers.hpp"
#include "ui/input/controls.hpp"
#include "ui/launch.hpp"
#include "ui/screen.hpp"
#include "ui/sound/audio.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/window.hpp"

namespace tetris::ui {

/// The window, its loop and its stack of screens, and what the screens share.
class App {
public:
    explicit App(Launch launch);

    /// Until the last screen has closed.
    void run();
    // The parts of one turn of the loop.
    void draw();
    void update(Milliseconds passed);
    void handle(const SDL_Event& event);

    template <class AScreen, class... Arguments>
    AScreen& open(Arguments&&... arguments) {
        auto screen = std::make_unique<AScreen>(*this, std::forward<Arguments>(arguments)...);
        AScreen& opened = *screen;
        push(std::move(screen));
        return opened;
    }
    /// Closes the screen on top.
    void close();
    void quit();
    /// The usual last hint: "Back", or "Quit" where there is nothing to go back to.
    [[nodiscard]] Hint back_hint();
    /// Sets what happens to a file dropped on the window.
    void on_drop(std::function<void(const std::filesystem::path&)> handler) { on_drop_ = std::move(handler); }

    void tell(std::string message) { notice_.show(std::move(message), false); }
    void complain(const std::vector<std::string>& problems);
    /// Runs `job`, and complains of an `Error` in place of passing it on. Returns whether it went well.
    bool attempt(const std::function<void()>& job);
    /// Passes on the result of a run, and quits if the run was all that was asked for.
    void report(const Result& result);

    void play(Sound sound);
    void set_music(bool playing);

    [[nodiscard]] const Launch& launch() const { return launch_; }
    [[nodiscard]] const Folders& folders() const { return launch_.folders; }
    [[nodiscard]] const Settings& settings() const { return launch_.settings; }
    /// Applies and saves them.
    void change_settings(const Settings& settings);
    [[nodiscard]] Controls controls() const { return {launch_.settings, launch_.swap_up_and_space}; }
    /// Whether a key or a controller button was pressed last.
    [[nodiscard]] Press::Source source() const { return source_; }
    /// Whether the drag that is going on is with the right button.
    [[nodiscard]] bool right_drag() const { return right_drag_; }
    [[nodiscard]] std::optional<Milliseconds> next_update();

private:
    void push(std::unique_ptr<Screen> screen);
    void handle_press(const Press& press);
    void handle_mouse(const SDL_Event& event);

    Launch launch_;
    Window window_;
    Fonts fonts_;
    Canvas canvas_;
    Controllers controllers_;
    std::optional<Audio> audio_;  ///< Opened when first needed, which keeps it out of the start.
    Notice notice_;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;  ///< Kept until the next frame: one of them may be the caller.
    bool quitting_ = false;
    std::function<void(const std::filesystem::path&)> on_drop_;

    Press::Source source_ = Press::Source::keyboard;
    static constexpr Point no_mouse{-1, -1};
    Point mouse_ = no_mouse;
    std::vector<Hotspot> hotspots_;
    std::function<void(Point)> drag_;
    bool right_drag_ = false;
};

}  // namespace tetris::ui
