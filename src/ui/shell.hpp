#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/jobs.hpp"
#include "draw/frame.hpp"
#include "game/progress.hpp"
#include "io/system/folders.hpp"
#include "tetris/game/rules.hpp"
#include "ui/exporter.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/speaker.hpp"

namespace tetris {

struct Result;
}  // namespace tetris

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

    /// Those that a player has just now. Fingers get them on the screen.
    [[nodiscard]] virtual std::vector<Button> steering_buttons() const { return {}; }

    /// Returns whether it was used; if not, it is tried as a shortcut and then as navigation.
    virtual bool on_press(const Press& /*press*/) { return false; }
    virtual void on_navigate(Navigation /*navigation*/) {}
    virtual void on_text(std::string_view /*text*/) {}
    /// What an input method is composing, with its caret after so many characters. Empty when it has finished.
    virtual void on_composing(std::string_view /*text*/, int /*caret*/) {}
    /// All of the text, from a text box that the system has laid over ours.
    virtual void on_whole_text(std::string_view /*text*/) {}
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

    /// For someone who came here by a link, and has seen no menu. It stands before the other hints.
    std::optional<Hint> way_on;
};

/// Hears how a run stands when it ends, or when its screen closes first. May be empty.
using OnResult = std::function<void(const Result&)>;

/// What every screen is given: the services that they share, the stack of open screens, and ways to get slow work done
/// without making the window wait.
class Shell {
public:
    Shell(Folders places, Preferences chosen, Messages::Log log, WebPage* web_page = nullptr);

    JobRunner jobs;  ///< First, so that it is destroyed last, when every job has been cancelled.
    WebPage* page;   ///< Null on the desktop.
    Folders folders;
    Preferences preferences;
    Messages messages;
    Controls controls{preferences};
    Speaker speaker{preferences.settings};
    Exporter exporter{messages, folders, jobs, page};
    Progress progress;   ///< Call `keep_progress` after changing it.
    OnResult on_result;  ///< Hears of the runs that the command line asked for.

    [[nodiscard]] const Settings& settings() const { return preferences.settings; }

    /// Reads it from the user's folder, as is done at the start.
    void recall_progress();
    void keep_progress();

    void open(std::unique_ptr<Screen> screen, std::optional<Hint> way_on = std::nullopt);
    /// Closes the screen on top as soon as it has finished its work, unless it refuses. Then calls `then`.
    void close(std::function<void()> then = {});
    /// Closes this one at once, wherever it is in the stack.
    void dismiss(const Screen& screen);
    void quit();
    /// The usual last hint: "Back", or "Quit" where there is nothing to go back to.
    [[nodiscard]] Hint back_hint();
    [[nodiscard]] bool empty() const { return open_.empty(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }
    /// Closed screens are kept until this is called, because one of them may be the caller.
    void drop_closed() { closed_.clear(); }

    /// Runs `work(values...)` as a job and passes its result to `then`. Until then the user's input is held back, so
    /// that keys typed ahead reach the screen that they were meant for. An `Error` becomes a message.
    template <class Result, class Work, class... Values>
    void wait_for(std::function<void(Result)> then, Work work, Values... values) {
        wait_until(task(jobs, std::move(then), work, std::move(values)...));
    }
    /// Holds the user's input back until `is_done` returns true.
    void wait_until(const std::function<bool()>& is_done);
    [[nodiscard]] bool is_waiting() const { return waiting_ != nullptr; }

    /// Like `wait_for`, but the user goes on meanwhile, so `then` must not count on any screen. Chores are done one at
    /// a time, in order, and all before the program ends.
    template <class Result, class Work, class... Values>
    void add_chore(std::function<void(Result)> then, Work work, Values... values) {
        chores_.push_back(task(jobs.nearby(), std::move(then), work, std::move(values)...));
        do_chores();
    }
    /// For a screen that shows what the chores may be saving.
    void after_chores(std::function<void()> then);
    void finish_chores();

    /// Collects the results of jobs.
    void update();

private:
    /// The first call starts the job, and each returns whether it is done.
    template <class Result, class Work, class... Values>
    static std::function<bool()> task(JobRunner& runner, std::function<void(Result)> then, Work work,
                                      Values... values) {
        return [job = std::make_shared<Job<Result>>(runner), then = std::move(then), work,
                ... values = std::move(values)]() mutable {
            if (!job->is_busy()) job->start(work, std::move(values)...);
            std::optional<Result> result = job->take();
            if (!result) return false;
            then(*std::move(result));
            return true;
        };
    }
    void do_chores();

    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    std::function<bool()> waiting_;
    std::deque<std::function<bool()>> chores_;
};

}  // namespace tetris::ui
