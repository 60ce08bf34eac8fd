#include <cstdlib>
#include <string_view>

#include <SDL.h>

#include "game/setup.hpp"
#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"
#include "ui/window.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Any smaller, and the least of the text could not be read.
constexpr Point smallest_size{640, 540};

/// The screen that a size was saved on may have been a larger one.
Point within_this_screen(Point size) {
    SDL_Rect screen{0, 0, size.x, size.y};
    SDL_GetDisplayUsableBounds(0, &screen);
    return {std::min(std::max(size.x, smallest_size.x), screen.w),
            std::min(std::max(size.y, smallest_size.y), screen.h)};
}

Point for_this_screen(Point size) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return size;
    // X11 reports a dense screen only as a large one, where Windows tells the scale that the user has chosen.
    float dots_an_inch = 0;
    const bool has_scale = std::string_view(SDL_GetCurrentVideoDriver()) == "windows" &&
                           SDL_GetDisplayDPI(0, nullptr, nullptr, &dots_an_inch) == 0;
    const double density = std::max(1.0, has_scale ? dots_an_inch / 96.0 : screen.h / 1080.0);
    const double scale = std::min({density, 0.98 * screen.w / size.x, (has_scale ? 0.93 : 0.97) * screen.h / size.y});
    return {static_cast<int>(size.x * scale), static_cast<int>(size.y * scale)};
}

/// A heart of blocks, like assets/icon.svg.
Surface icon() {
    constexpr std::array<std::string_view, 5> heart{".#.#.", "#####", "#####", ".###.", "..#.."};
    constexpr int cell = 12;
    Image image(5 * cell, 5 * cell);
    image.for_each([&](Point at, Pixel) {
        if (heart[4 - at.y / cell][at.x / cell] == '#' && at.x % cell > 0 && at.y % cell > 0) {
            image[at] = {play_palette[Tetromino::Z], 255};
        }
    });
    return surface_of(image);
}

class DesktopWindow : public Window {
public:
    DesktopWindow(Point natural_size, const WindowState& state);

    [[nodiscard]] Point size_in_pixels() const override;
    [[nodiscard]] Point to_pixels(Point at) const override;
    void show(Canvas& canvas) override;
    void place_text_box(const std::optional<TextBox>& box, const Theme& theme) override;
    void toggle_full_screen() override;
    void hold_off_screen_saver(bool hold_off) override;
    [[nodiscard]] WindowState state() const override;
    void resize(Point size) override;
    void hide() override { SDL_HideWindow(window_.get()); }

private:
    [[nodiscard]] SDL_Surface& surface() const;

    [[nodiscard]] Point size_in_units() const;
    [[nodiscard]] bool is_full_screen() const;

    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    Point natural_size_;   ///< On this screen.
    Point windowed_size_;  ///< To go back to from full screen.
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
};

DesktopWindow::Video::Video() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Fingers are heard as such.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    // Without a display SDL falls back on a driver that shows nothing.
    if (!started || ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr)) {
        SDL_Quit();
        throw Error(tr("there is no display to open a window on; art, the bot and replays can run with --headless"));
    }
    // X11 takes our pixels directly. Going through OpenGL would cost 90 MiB and 90 ms, and copy whole frames.
    if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    treat_hang_up_as_request_to_quit();
    // It starts switched on, which lets an input method swallow keys.
    SDL_StopTextInput();
}

DesktopWindow::Video::~Video() { SDL_Quit(); }

DesktopWindow::DesktopWindow(Point natural_size, const WindowState& state)
    : natural_size_(for_this_screen(natural_size)),
      windowed_size_(state.size ? within_this_screen(*state.size) : natural_size_),
      window_(nullptr, SDL_DestroyWindow) {
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (state.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(SDL_CreateWindow(tr("Tetris").c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   windowed_size_.x, windowed_size_.y, flags));
    if (!window_) throw Error(tr("cannot open a window: {0}", SDL_GetError()));
    SDL_SetWindowMinimumSize(window_.get(), std::min(smallest_size.x, natural_size_.x),
                             std::min(smallest_size.y, natural_size_.y));
    SDL_SetWindowIcon(window_.get(), icon().get());
}

SDL_Surface& DesktopWindow::surface() const {
    SDL_Surface* const surface = SDL_GetWindowSurface(window_.get());
    if (surface == nullptr) throw Error(tr("cannot draw in the window: {0}", SDL_GetError()));
    return *surface;
}

Point DesktopWindow::size_in_pixels() const { return {surface().w, surface().h}; }

Point DesktopWindow::size_in_units() const {
    Point units;
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    return units;
}

bool DesktopWindow::is_full_screen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

WindowState DesktopWindow::state() const {
    const Point size = is_full_screen() ? windowed_size_ : size_in_units();
    return {size == natural_size_ ? std::nullopt : std::optional(size), is_full_screen()};
}

Point DesktopWindow::to_pixels(Point at) const {
    const Point units = size_in_units();
    const Point pixels = size_in_pixels();
    return {at.x * pixels.x / std::max(1, units.x), at.y * pixels.y / std::max(1, units.y)};
}

void DesktopWindow::place_text_box(const std::optional<TextBox>& box, const Theme& /*theme*/) {
    if (!box) return;
    const Rect caret = box->caret;
    const auto units = [whole = size_in_units().x, pixels = std::max(1, size_in_pixels().x)](int length) {
        return length * whole / pixels;
    };
    SDL_Rect place{units(caret.x), units(caret.y), units(caret.w), units(caret.h)};
    SDL_SetTextInputRect(&place);
}

void DesktopWindow::resize(Point size) {
    natural_size_ = windowed_size_ = for_this_screen(size);
    SDL_SetWindowSize(window_.get(), natural_size_.x, natural_size_.y);
}

void DesktopWindow::toggle_full_screen() {
    if (!is_full_screen()) windowed_size_ = size_in_units();
    SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void DesktopWindow::hold_off_screen_saver(bool hold_off) {
    hold_off ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void DesktopWindow::show(Canvas& canvas) {
    // The language may have changed.
    if (const std::string title = tr("Tetris"); title != SDL_GetWindowTitle(window_.get()))
        SDL_SetWindowTitle(window_.get(), title.c_str());
    const std::vector<SDL_Rect> changed = canvas.finish(surface());
    if (changed.empty()) return;
    SDL_UpdateWindowSurfaceRects(window_.get(), changed.data(), static_cast<int>(changed.size()));
}

}  // namespace

std::unique_ptr<Window> open_desktop_window(Point natural_size, const WindowState& state) {
    return std::make_unique<DesktopWindow>(natural_size, state);
}

}  // namespace tetris::ui
