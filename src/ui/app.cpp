#include "ui/app.hpp"

#include "game/earliest.hpp"
#include "ui/frame_clock.hpp"
#include "ui/settings/settings_file.hpp"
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

}  // namespace

App::App(Launch launch) : launch_(std::move(launch)), window_(natural_size(launch_.settings)) {}

void App::run() {
    draw();
    // After the first frame, because looking for controllers can take longer than all the rest of the start.
    Controllers::start();
    FrameClock clock(std::chrono::steady_clock::now());
    while (!screens_.empty()) {
        const Milliseconds frame_time(1000 / settings().frame_cap);
        const Milliseconds planned =
            std::clamp<Milliseconds>(next_update().value_or(std::chrono::hours(1)), frame_time, std::chrono::hours(1));
        SDL_Event event;
        bool has_event =
            SDL_WaitEventTimeout(
                &event, static_cast<int>(clock.left_of(planned, std::chrono::steady_clock::now()).count())) != 0;
        update(clock.tick(std::chrono::steady_clock::now(), planned));
        for (; has_event; has_event = SDL_PollEvent(&event) != 0) handle(event);
        draw();
    }
}

std::optional<Milliseconds> App::next_update() { return earliest(screens_.back()->next_update(), notice_.time_left()); }

void App::update(Milliseconds passed) {
    notice_.update(passed);
    if (!screens_.empty()) screens_.back()->update(passed);
}

void App::draw() {
    closed_.clear();
    if (screens_.empty()) return;
    const Point size = window_.size_in_pixels();
    const Point natural = natural_size(settings());
    canvas_.begin(size);
    Frame frame(canvas_, fonts_, Theme(settings().background),
                std::min(1.0 * size.x / natural.x, 1.0 * size.y / natural.y), mouse_);
    Rect area{0, 0, size.x, size.y};
    frame.fill(area, frame.theme().background);
    draw_hint_bar(frame, area, screens_.back()->hints());
    screens_.back()->draw(frame, area);
    notice_.draw(frame, {0, area.bottom(), size.x, size.y - area.bottom()});
    hotspots_ = frame.take_hotspots();
    window_.show(canvas_);
}

void App::push(std::unique_ptr<Screen> screen) {
    if (!screens_.empty()) screens_.back()->on_input_lost();
    screens_.push_back(std::move(screen));
    hotspots_.clear();
    drag_ = nullptr;
}

void App::close() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    hotspots_.clear();
    drag_ = nullptr;
    closed_.back()->on_close();
    if (!screens_.empty() && !quitting_) screens_.back()->on_return();
}

void App::quit() {
    quitting_ = true;
    while (!screens_.empty()) close();
}

Hint App::back_hint() {
    Hint hint = shortcut(SDLK_ESCAPE, screens_.size() > 1 ? tr("Back") : tr("Quit"), [this] { close(); });
    if (source_ == Press::Source::controller) hint.caps = {"B"};
    return hint;
}

void App::complain(const std::vector<std::string>& problems) {
    for (const std::string& problem : problems) {
        notice_.show(problem, true);
        if (launch_.on_message) launch_.on_message(problem);
    }
}

bool App::attempt(const std::function<void()>& job) {
    try {
        job();
        return true;
    } catch (const Error& error) {
        complain({error.what()});
        return false;
    }
}

void App::report(const Result& result) {
    if (launch_.on_result) attempt([&] { launch_.on_result(result); });
    if (launch_.quit_at_end) quit();
}

void App::play(Sound sound) {
    if (settings().effects_volume == 0) return;
    if (!audio_) audio_.emplace();
    audio_->play(sound, settings().effects_volume);
}

void App::set_music(bool playing) {
    if (!audio_ && playing && settings().music_volume + settings().effects_volume > 0) audio_.emplace();
    if (audio_) audio_->set_music_volume(playing ? settings().music_volume : 0);
}

void App::change_settings(const Settings& settings) {
    if (natural_size(settings) != natural_size(launch_.settings)) window_.resize(natural_size(settings));
    launch_.settings = settings;
    attempt([this] {
        if (!launch_.settings_file)
            throw Error(tr("settings last only until you quit: there is no file to keep them in"));
        save_settings(*launch_.settings_file, launch_.settings);
    });
}

}  // namespace tetris::ui
