#include "ui/app.hpp"

#include <utility>

#include "game/timers.hpp"
#include "io/records.hpp"
#include "ui/frame_clock.hpp"
#include "ui/widgets/export_bar.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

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
      services_{std::move(launch.folders), std::move(launch.preferences), Messages(std::move(launch.log))},
      reporter_(
          [this, on_result = std::move(launch.on_result), quit_at_end = launch.quit_at_end](const Result& result) {
              if (on_result) services_.messages.attempt([&] { on_result(result); });
              if (quit_at_end) screens_.quit();
          }),
      screens_(services_, reporter_) {}

void App::run() {
    draw();
    // After the first frame, because looking for controllers can take longer than all the rest of the start.
    Controllers::start();
    FrameClock clock(std::chrono::steady_clock::now());
    bool owes_frame = false;
    while (!screens_.empty()) {
        constexpr Milliseconds longest = std::chrono::hours(1);
        const Milliseconds planned = owes_frame
                                         ? Milliseconds::zero()
                                         : std::clamp(next_update().value_or(longest), Milliseconds::zero(), longest);
        const Milliseconds wait = clock.left_of(planned, std::chrono::steady_clock::now());
        SDL_Event event;
        bool has_event = SDL_WaitEventTimeout(&event, static_cast<int>(wait.count())) != 0;
        const FrameClock::Time now = std::chrono::steady_clock::now();
        update(clock.tick(now, std::max(planned, wait)));
        // A press is drawn at once. A mouse or a stick that moves sends events far more often than frames are wanted.
        pressed_ = false;
        for (; has_event; has_event = SDL_PollEvent(&event) != 0) handle(event);
        owes_frame = !clock.take_frame(now, services_.preferences.settings.frame_cap) && !pressed_;
        if (!owes_frame) draw();
    }
    save_window();
}

void App::save_window() {
    if (!saved_window_ || window_.state() == saved_window_) return;
    const UserFolder& folder = services_.folders.user;
    services_.messages.attempt([&] {
        make_folder(folder.path());
        save_file(folder.window_state(), format_window_state(window_.state()));
    });
}

std::optional<Milliseconds> App::next_update() {
    return earliest(earliest(screens_.top().next_update(), services_.messages.time_left()),
                    earliest(services_.exporter.next_update(), controller_in_use_for_));
}

void App::update(Milliseconds passed) {
    services_.messages.update(passed);
    services_.exporter.update();
    if (controller_in_use_for_) {
        *controller_in_use_for_ -= passed;
        if (*controller_in_use_for_ <= Milliseconds::zero()) controller_in_use_for_.reset();
    }
    if (!screens_.empty()) screens_.top().update(passed);
}

void App::draw() {
    forget_covered_screen();
    screens_.drop_closed();
    if (screens_.empty()) return;
    const Point natural = natural_size(services_.preferences.settings);
    if (std::exchange(natural_size_, natural) != natural) window_.resize(natural);
    const Point size = window_.size_in_pixels();
    canvas_.begin(size);
    Frame frame(canvas_, fonts_, Theme(services_.preferences.settings.background),
                std::min(1.0 * size.x / natural.x, 1.0 * size.y / natural.y), pointer_.at);
    Rect area{0, 0, size.x, size.y};
    frame.fill(area, frame.theme().background);
    draw_hint_bar(frame, area, screens_.top().hints());
    screens_.top().draw(frame, area);
    const Rect hint_bar{0, area.bottom(), size.x, size.y - area.bottom()};
    draw_export_bar(frame, hint_bar, services_.exporter);
    draw_notice(frame, hint_bar, services_.messages);
    drawn_ = &screens_.top();
    hotspots_ = frame.take_hotspots();
    window_.show(canvas_);
    if (const std::optional<Rect> caret = frame.caret()) window_.place_input_method(*caret);
    Window::hold_off_screen_saver(screens_.top().is_under_way() || controller_in_use_for_);
}

void App::forget_covered_screen() {
    if (!screens_.empty() && &screens_.top() == drawn_) return;
    hotspots_.clear();
    drag_ = nullptr;
}

}  // namespace tetris::ui
