#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/color_spaces.hpp"
#include "draw/canvas.hpp"
#include "draw/fonts.hpp"
#include "words/catalogue.hpp"

namespace tetris {

/// Marks what is wrong on an art field, whose backdrop is the artist's and not the theme's.
inline constexpr Color fault_color = rgb(0xE02030);

/// Every colour follows from the background, so that any background stays readable.
struct Theme {
    explicit Theme(Color backdrop)
        : background(backdrop),
          is_dark(to_oklab(backdrop).lightness < 0.62F),
          text(rgb(is_dark ? 0xE8ECF6 : 0x161A26)),
          muted(mix(backdrop, text, 60)),
          panel(mix(backdrop, text, 6)),
          raised(mix(backdrop, text, 15)),
          well(mix(backdrop, rgb(is_dark ? 0x000000 : 0xFFFFFF), 42)),
          accent(rgb(is_dark ? 0x6FD0E4 : 0x0B6478)),
          highlight(rgb(is_dark ? 0xF2D056 : 0x7A5A00)),
          alarm(rgb(is_dark ? 0xFF8088 : 0xB0202C)) {}

    Color background;
    bool is_dark;
    Color text;
    Color muted;
    Color panel;
    Color raised;
    Color well;
    Color accent;
    Color highlight;
    Color alarm;
    std::optional<Color> shadow;  ///< Of words that may stand on a picture.
};

enum class Align : std::uint8_t { left, centre, right };
enum class Arrow : std::uint8_t { left, right, up, down };

struct TextStyle {
    int size = 16;  ///< Before zooming.
    Color color;
    Align align = Align::left;
};

struct Pointer {
    Point at;
    bool right_button = false;  ///< Which one began the drag.
    bool middle_button = false;
    bool shift = false;  ///< Whether the key is held now.
    bool alt = false;
};

/// A part of the last frame that answers to the mouse or a finger.
struct Hotspot {
    Rect rect;
    std::function<void()> on_click;
    std::function<void()> on_hover;
    std::function<void(const Pointer&)> on_drag;  ///< From the press to the release, wherever the mouse goes.
    /// A finger has moved up or left by so many rows, or down or right if that is negative.
    std::function<void(int)> on_scroll;
    std::function<void(int)> on_swipe;  ///< The same with just 1 or -1, once for each stroke.
    std::optional<std::size_t> action;  ///< A player's button that is down for as long as a finger is.
};

/// How the program is being held.
struct Posture {
    bool is_upright = false;  ///< Like a phone: screens then have `upright_size` to fill, at the least.
    bool is_touched = false;  ///< By fingers, with no keys or mouse.
};

/// Before zooming. It is a common phone's screen, less a browser's bars.
inline constexpr Point upright_size{390, 640};
/// The least that a finger hits reliably, before zooming.
inline constexpr int finger_size = 44;

/// Where text is being typed.
struct TextBox {
    Rect box;
    Rect caret;
    std::string text;
};

/// Some text of a frame, and where it stands.
struct Label {
    Rect rect;
    std::string words;
};

/// One frame being drawn: shapes and text at the window's zoom, and what the mouse can do there.
class Frame {
public:
    Frame(Canvas& canvas, Fonts& fonts, const Theme& theme, double zoom, Point mouse, Posture posture = {})
        : canvas_(canvas), fonts_(fonts), theme_(theme), zoom_(zoom), mouse_(mouse), posture_(posture) {}

    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    [[nodiscard]] Point mouse() const { return mouse_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    void set_theme(const Theme& theme) { theme_ = theme; }
    /// A length at the window's zoom; never less than a pixel.
    [[nodiscard]] int px(int length) const { return std::max(1, static_cast<int>(length * zoom_ + 0.01)); }
    /// The same for something to be pressed, which must be larger for a finger.
    [[nodiscard]] int target(int length) const {
        return px(posture_.is_touched ? std::max(length, finger_size) : length);
    }
    [[nodiscard]] bool is_upright() const { return posture_.is_upright; }
    [[nodiscard]] bool is_touched() const { return posture_.is_touched; }
    [[nodiscard]] bool hovers(Rect rect) const { return rect.contains(mouse_); }

    void fill(Rect rect, Color color, int opacity_percent = 100) { canvas_.fill(rect, color, opacity_percent); }
    void outline(Rect rect, Color color, int thickness);
    void rounded(Rect rect, Color color, int radius = 8);
    void star(Point centre, Color color, int side);
    void arrow(Point centre, Arrow way, Color color, int side = 10);

    /// One line, in the middle of the rectangle's height, and cut short if it is too wide. Upright, it shrinks first.
    void text(Rect rect, std::string_view words, const TextStyle& style);
    [[nodiscard]] int text_width(std::string_view words, const TextStyle& style);
    /// The style, made smaller if the words would be wider than `room`.
    [[nodiscard]] TextStyle fitted(std::string_view words, TextStyle style, int room, int least_size = 11);
    /// No wider than it needs or than `most_width`, for the caller to place.
    [[nodiscard]] Sprite wrapped(std::string_view words, const TextStyle& style, int most_width);
    /// Wrapped text, cut from the top of `column`.
    void paragraph(Rect& column, std::string_view words, const TextStyle& style);
    /// The same for text of any length: it is cut short where the column ends.
    void excerpt(Rect& column, std::string_view words, const TextStyle& style);
    /// A caption over a value, cut from the top of `column`.
    void figure(Rect& column, std::string_view caption, std::string_view value, int size = 24);

    /// For an input method to put its candidates beside, and for a phone to bring up its keyboard.
    void set_text_box(TextBox box) { text_box_ = std::move(box); }
    [[nodiscard]] const std::optional<TextBox>& text_box() const { return text_box_; }
    /// From now on, each line of text is also added to `labels`.
    void list_labels_in(std::vector<Label>& labels) { labels_ = &labels; }
    /// For text that the caller places itself.
    void label(Rect rect, std::string_view words) {
        if (labels_ != nullptr && !words.empty()) labels_->push_back({rect, std::string(words)});
    }

    void add(Hotspot hotspot) { hotspots_.push_back(std::move(hotspot)); }
    std::vector<Hotspot> take_hotspots() { return std::move(hotspots_); }

private:
    Sprite lettering(std::string_view words, const TextStyle& style, Point room = {});
    [[nodiscard]] Point room_for_lines(const TextStyle& style, Point room) const;
    void draw_lettering(Point at, std::string_view words, const TextStyle& style, Point room = {});

    Canvas& canvas_;
    Fonts& fonts_;
    Theme theme_;
    double zoom_;
    int language_ = static_cast<int>(language_in_use());  ///< The same characters have other forms in another.
    Point mouse_;
    Posture posture_;
    std::vector<Hotspot> hotspots_;
    std::optional<TextBox> text_box_;
    std::vector<Label>* labels_ = nullptr;
};

}  // namespace tetris
