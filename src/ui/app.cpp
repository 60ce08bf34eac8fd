#include "ui/app.hpp"

#include <utility>

#include "game/timers.hpp"
#include "io/records.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr Milliseconds progress_interval{100};
/// A wait of no more than this is over before a word about it could be read.
constexpr Milliseconds short_wait{300};

/// The size at which lengths are pixels: the one that menus are laid out for, or more if the field needs it.
Point natural_size(const Settings& settings) {
    const int side_panel = std::max(150, 5 * settings.preview_cell_size) + 40;
    return {std::max(880, settings.field_width * settings.cell_size + 2 * side_panel),
            std::max(740, (settings.field_height + 2) * settings.cell_size + 80)};
}

std::optional<WindowState> load_window_state(const UserFolder& folder, const Messages::Log& log) {
    if (!folder.exists()) return std::nullopt;
    const auto tell = [&](const std::string& problem) {
        if (log) log(problem);
    };
    try {
        return read_records(
            folder.window_state(), parse_window_state, [&](std::string_view fault, const std::string& kept) {
                tell(tr("The window's size could not be read ({0}), so it was set aside as {1}", fault, kept));
            });
    } catch (const std::runtime_error& error) {
        tell(error.what());
        return std::nullopt;
    }
}

}  // namespace

App::App(Launch launch)
    : natural_size_(natural_size(launch.preferences.settings)),
      saved_window_(load_window_state(launch.folders.user, launch.log)),
      window_(natural_size_, saved_window_.value_or(WindowState{})),
      shell_(std::move(launch.folders), std::move(launch.preferences), std::move(launch.log)) {}

void App::step(Time now) {
    if (!clock_) {
        draw();
        // After the first frame, because looking for controllers can take longer than all the rest of the start.
        Controllers::start();
        clock_.emplace(now);
        return;
    }
    update(clock_->tick(now, planned_sleep_));
    // A press is drawn at once. A mouse or a stick that moves sends events far more often than frames are wanted.
    pressed_ = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    owes_frame_ = !clock_->take_frame(now, shell_.settings().frame_cap) && !pressed_;
    if (!owes_frame_) draw();
}

Milliseconds App::time_to_next_step(Time now) {
    constexpr Milliseconds longest = std::chrono::hours(1);
    if (!clock_) return {};
    const Milliseconds planned =
        owes_frame_ ? Milliseconds() : std::clamp(next_update().value_or(longest), {}, longest);
    const Milliseconds sleep = clock_->left_of(planned, now);
    planned_sleep_ = std::max(planned, sleep);
    return sleep;
}

void App::close() {
    const WindowState state = window_.state();
    window_.hide();
    shell_.exporter.cancel();
    shell_.finish_chores();
    if (!saved_window_ || state == saved_window_) return;
    const UserFolder& folder = shell_.folders.user;
    shell_.messages.attempt([&] {
        make_folder(folder.path());
        save_file(folder.window_state(), format_window_state(state));
    });
}

std::optional<Milliseconds> App::next_update() {
    // A job wakes the window when it is done, but not to show its progress.
    const bool shows_progress = shell_.exporter.is_busy() || shell_.is_waiting();
    return earliest(earliest(shell_.top().next_update(), shell_.messages.time_left()),
                    shows_progress ? progress_interval : controller_in_use_for_);
}

void App::update(Milliseconds passed) {
    shell_.messages.update(passed);
    if (controller_in_use_for_) {
        *controller_in_use_for_ -= passed;
        if (*controller_in_use_for_ <= Milliseconds::zero()) controller_in_use_for_.reset();
    }
    if (!shell_.empty()) shell_.top().update(passed);
    shell_.update();
    time_waited_ = shell_.is_waiting() ? time_waited_ + passed : Milliseconds();
    for (; !held_back_.empty() && !shell_.is_waiting(); held_back_.pop_front()) {
        draw();
        handle(held_back_.front());
    }
}

void App::draw() {
    forget_covered_screen();
    shell_.drop_closed();
    if (shell_.empty()) return;
    const Point natural = natural_size(shell_.preferences.settings);
    if (std::exchange(natural_size_, natural) != natural) window_.resize(natural);
    const Point size = window_.size_in_pixels();
    canvas_.begin(size);
    Frame frame(canvas_, fonts_, Theme(shell_.preferences.settings.background),
                std::min(1.0 * size.x / natural.x, 1.0 * size.y / natural.y), pointer_.at);
    Rect area{0, 0, size.x, size.y};
    frame.fill(area, frame.theme().background);
    draw_hint_bar(frame, area, shell_.top().hints());
    shell_.top().draw(frame, area);
    const Rect hint_bar{0, area.bottom(), size.x, size.y - area.bottom()};
    if (time_waited_ > short_wait) draw_banner(frame, area, tr("One moment…"), frame.theme().accent);
    shell_.exporter.draw(frame, hint_bar);
    draw_notice(frame, hint_bar, shell_.messages);
    drawn_ = &shell_.top();
    hotspots_ = frame.take_hotspots();
    window_.show(canvas_);
    if (const std::optional<Rect> caret = frame.caret()) window_.place_input_method(*caret);
    Window::hold_off_screen_saver(shell_.top().is_under_way() || controller_in_use_for_);
}

void App::forget_covered_screen() {
    if (!shell_.empty() && &shell_.top() == drawn_) return;
    hotspots_.clear();
    drag_ = nullptr;
}

}  // namespace tetris::ui
