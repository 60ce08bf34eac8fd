#include "ui/app.hpp"

#include <algorithm>
#include <utility>

#include "game/timers.hpp"
#include "io/records.hpp"
#include "io/system/file_names.hpp"
#include "ui/open_link.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// On a layout such as Russian no key types a Latin letter, so shortcuts go by the letter that a US keyboard has there.
SDL_Keycode shortcut_key(const SDL_Keysym& key) {
    const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool is_not_ascii = key.sym == SDLK_UNKNOWN || (key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0);
    return is_letter_key && is_not_ascii ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

Press press_of(const SDL_KeyboardEvent& event) {
    return {.code = event.keysym.scancode,
            .down = event.state == SDL_PRESSED,
            .repeat = event.repeat != 0,
            .key = shortcut_key(event.keysym),
            .control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            .shift = (event.keysym.mod & KMOD_SHIFT) != 0,
            .alt = (event.keysym.mod & KMOD_ALT) != 0};
}

/// Returns whether the press is the shortcut of one of the hints.
bool follow_hint(const std::vector<Hint>& hints, const Press& press) {
    const auto found = std::ranges::find_if(hints, [&](const Hint& hint) {
        return hint.key != SDLK_UNKNOWN && hint.key == press.key && hint.control == press.control;
    });
    if (found != hints.end() && !press.repeat) found->action();
    return found != hints.end();
}

std::vector<Hint> hints_of(Screen& screen) {
    std::vector<Hint> hints = screen.hints();
    if (screen.way_on) hints.insert(hints.begin(), *screen.way_on);
    return hints;
}

/// Those of `hints` whose keys `others` leave free.
std::vector<Hint> hints_not_taken(std::vector<Hint> hints, const std::vector<Hint>& others) {
    for (const Hint& other : others) {
        std::erase_if(hints, [&](const Hint& hint) { return hint.key == other.key && hint.control == other.control; });
    }
    return hints;
}

Sound sound_of(Navigation navigation) {
    if (navigation == Navigation::accept) return Sound::menu_accept;
    return navigation == Navigation::back ? Sound::menu_back : Sound::menu_move;
}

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

App::App(Launch launch, std::unique_ptr<Window> window)
    : natural_size_(natural_size(launch.preferences.settings)),
      saved_window_(window ? std::nullopt : load_window_state(launch.folders.user, launch.log)),
      window_(window ? std::move(window) : open_desktop_window(natural_size_, saved_window_.value_or(WindowState{}))),
      shell_(std::move(launch.folders), std::move(launch.preferences), std::move(launch.log), launch.page) {}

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
    const WindowState state = window_->state();
    window_->hide();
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
    return earliest(
        earliest(shell_.top().next_update(), shell_.messages.time_left()),
        earliest(shell_.exporter.next_update(), shows_progress ? progress_interval : controller_in_use_for_));
}

void App::update(Milliseconds passed) {
    shell_.messages.update(passed);
    // If its strip went during a drag, the screen would move under the mouse.
    shell_.exporter.update(pointing_.is_dragging() ? Milliseconds() : passed);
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
    pointing_.forget_covered_screen();
    shell_.drop_closed();
    if (shell_.empty()) return;
    const Point natural = natural_size(shell_.preferences.settings);
    if (std::exchange(natural_size_, natural) != natural) window_->resize(natural);
    const Point size = window_->size_in_pixels();
    canvas_.begin(size);
    const Posture posture{5 * size.x < 4 * size.y, shell_.controls.source() == Press::Source::touch};
    // Screens need all of their height, so everything shrinks a little to make room for an export's strip.
    const int strip_height = shell_.exporter.hints().empty() ? 0 : Exporter::strip_height;
    const Point needed = posture.is_upright ? upright_size : Point{natural.x, natural.y + strip_height};
    Frame frame(canvas_, fonts_, Theme(shell_.preferences.settings.background),
                std::min(1.0 * size.x / needed.x, 1.0 * size.y / needed.y), pointing_.mouse(), posture);
    if (labels_ != nullptr) frame.list_labels_in(*labels_);
    draw_screen(frame, {0, 0, size.x, size.y});
    pointing_.take_hotspots(frame);
    window_->show(canvas_);
    window_->place_text_box(frame.text_box(), frame.theme());
    window_->hold_off_screen_saver(shell_.top().is_under_way() || controller_in_use_for_);
}

void App::draw_screen(Frame& frame, const Rect whole) {
    Screen& screen = shell_.top();
    Rect area = whole;
    frame.fill(area, frame.theme().background);
    const std::vector<Hint> export_hints = shell_.exporter.hints();
    std::vector<Hint> hints = hints_not_taken(hints_of(screen), export_hints);
    for (Hint& hint : hints) {
        // With the keys, a browser hands over the clipboard by itself.
        if (shell_.page != nullptr && hint.control && hint.key == SDLK_v)
            hint.action = [this] { shell_.page->ask_to_paste(); };
    }
    if (frame.is_touched()) {
        TouchBar::cut_from(frame, area);
    } else {
        draw_hint_bar(frame, area, hints);
    }
    const Rect bar{0, area.bottom(), whole.w, whole.h - area.bottom()};
    shell_.exporter.draw(frame, area);
    if (frame.is_touched()) draw_touch_pad(frame, area, screen.steering_buttons(), shell_.controls.held_buttons());
    screen.draw(frame, area);
    if (frame.is_touched()) {
        hints.insert(hints.begin(), export_hints.begin(), export_hints.end());
        touch_bar_.draw(frame, bar, hints);
    }
    if (time_waited_ > short_wait) draw_banner(frame, area, tr("One moment…"), frame.theme().accent);
    draw_notice(frame, bar, shell_.messages);
}

std::vector<Label> App::labels() {
    std::vector<Label> labels;
    labels_ = &labels;
    draw();
    labels_ = nullptr;
    return labels;
}

void App::handle(const SDL_Event& event) {
    if (shell_.empty()) return;
    if (shell_.is_waiting() && event.type != SDL_WINDOWEVENT) {
        held_back_.push_back(event);
        return;
    }
    switch (event.type) {
        case SDL_QUIT: shell_.quit(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: shell_.messages.attempt([&] { handle_press(press_of(event.key)); }); break;
        case SDL_TEXTINPUT: shell_.top().on_text(static_cast<const char*>(event.text.text)); break;
        case SDL_TEXTEDITING:
            shell_.top().on_composing(static_cast<const char*>(event.edit.text), event.edit.start);
            break;
        case SDL_TEXTEDITING_EXT: {
            const std::unique_ptr<char, void (*)(void*)> text(event.editExt.text, SDL_free);
            shell_.top().on_composing(text.get(), event.editExt.start);
            break;
        }
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: pointing_.on_mouse(event, *window_); break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            pressed_ = pressed_ || event.type != SDL_FINGERMOTION;
            pointing_.on_finger(event.tfinger, *window_);
            break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0 && !pointing_.is_dragging()) shell_.top().on_wheel(event.wheel.y, pointing_.mouse());
            break;
        case SDL_DROPTEXT:
        case SDL_DROPFILE: {
            const std::unique_ptr<char, void (*)(void*)> name(event.drop.file, SDL_free);
            shell_.messages.attempt([&] {
                event.type == SDL_DROPFILE ? open_file(shell_, path_from(name.get())) : open_link(shell_, name.get());
            });
            break;
        }
        case SDL_AUDIODEVICEADDED:
        case SDL_AUDIODEVICEREMOVED: shell_.speaker.on_device_change(event.adevice); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_input();
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointing_.on_mouse_gone();
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                canvas_.invalidate();
            }
            break;
        default:
            for (const Press& press : controllers_.handle(event)) handle_press(press);
            if (event.type == SDL_CONTROLLERDEVICEREMOVED) lose_input();
    }
}

void App::lose_input() {
    shell_.controls.forget_held();
    pointing_.on_input_lost();
    shell_.top().on_input_lost();
}

void App::handle_press(const Press& press) {
    if (shell_.empty()) return;
    shell_.controls.note(press);
    pressed_ = true;
    if (press.source == Press::Source::keyboard) pointing_.on_key(press);
    if (press.source == Press::Source::controller) controller_in_use_for_ = std::chrono::minutes(2);
    if (press.down && !press.repeat) shell_.messages.on_key_press();
    if (press.key == SDLK_F11) {
        if (press.down && !press.repeat) window_->toggle_full_screen();
        return;
    }
    Screen& screen = shell_.top();
    if (screen.on_press(press) || !press.down) return;
    const std::optional<Navigation> navigation = navigation_of(press);
    if (navigation) shell_.speaker.play(sound_of(*navigation));
    // An export outlasts the screen that began it, so its keys come first on all of them.
    if (follow_hint(shell_.exporter.hints(), press) || follow_hint(hints_of(screen), press)) return;
    if (navigation) screen.on_navigate(*navigation);
    if (press.control && press.key == SDLK_v && !press.repeat) paste_image(shell_);
}

}  // namespace tetris::ui
