#include "ui/shell.hpp"

#include <algorithm>

#include <SDL_events.h>

#include "io/progress_file.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Any event ends the window's sleep. This one means nothing more.
void wake_window() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

}  // namespace

Shell::Shell(Folders places, Preferences chosen, Messages::Log log, WebPage* web_page)
    : jobs(wake_window, host().courier()),
      page(web_page),
      folders(std::move(places)),
      preferences(std::move(chosen)),
      messages(std::move(log)) {
    recall_progress();
}

void Shell::recall_progress() {
    std::vector<std::string> problems;
    try {
        progress = load_progress(folders.user, problems);
    } catch (const std::runtime_error& error) {
        problems.emplace_back(error.what());
    }
    messages.complain(problems);
}

void Shell::keep_progress() {
    using Problems = std::vector<std::string>;
    const auto save = [](const UserFolder& folder, const Progress& now) {
        Problems problems;
        save_progress(folder, now, problems);
        return problems;
    };
    add_chore<Problems>([this](const Problems& problems) { messages.complain(problems); }, save, folders.user,
                        progress);
}

void Shell::open(std::unique_ptr<Screen> screen, std::optional<Hint> way_on) {
    screen->way_on = std::move(way_on);
    if (!empty()) top().on_input_lost();
    open_.push_back(std::move(screen));
}

void Shell::close(std::function<void()> then) {
    wait_until([this, then = std::move(then)] {
        if (top().is_busy()) return false;
        if (!top().may_close()) return true;
        dismiss(top());
        if (then) then();
        return true;
    });
}

void Shell::dismiss(const Screen& screen) {
    const auto found = std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get);
    const bool was_on_top = &screen == &top();
    closed_.push_back(std::move(*found));
    open_.erase(found);
    closed_.back()->on_close();
    if (was_on_top && !empty()) top().on_return();
}

void Shell::quit() {
    if (!empty()) close([this] { quit(); });
}

Hint Shell::back_hint() {
    Hint hint = shortcut(SDLK_ESCAPE, open_.size() > 1 ? tr("Back") : tr("Quit"), [this] { close(); });
    if (controls.source() == Press::Source::controller) hint.caps = {"B"};
    return hint;
}

void Shell::wait_until(const std::function<bool()>& is_done) {
    // Before the first screen there is no window to keep alive, and an error is for the command line to report.
    while (!is_done()) {
        if (!empty()) {
            top().on_input_lost();
            // Something may be waiting already, such as a dropped file when the run ends and the program quits.
            waiting_ = [first = waiting_, is_done]() mutable {
                if (first && !first()) return false;
                first = nullptr;
                return is_done();
            };
            return;
        }
        jobs.wait_for_all();
        do_chores();
    }
}

void Shell::after_chores(std::function<void()> then) {
    wait_until([this, then = std::move(then)] {
        if (!chores_.empty()) return false;
        then();
        return true;
    });
}

void Shell::do_chores() {
    while (!chores_.empty()) {
        bool is_done = true;
        messages.attempt([&] { is_done = chores_.front()(); });
        if (!is_done) return;
        chores_.pop_front();
    }
}

void Shell::finish_chores() {
    for (do_chores(); !chores_.empty(); do_chores()) jobs.wait_for_all();
}

void Shell::update() {
    do_chores();
    if (std::function<bool()> is_done = std::exchange(waiting_, nullptr); is_done && !empty()) {
        messages.attempt([&] {
            if (!is_done()) waiting_ = std::move(is_done);
        });
    }
}

}  // namespace tetris::ui
