#include "draw/frame.hpp"

#include <cmath>
#include <numbers>

#include <utf8.h>

#include "words/text.hpp"

namespace tetris {
namespace {

/// In characters: enough for the longest comment of a fumen.
constexpr std::size_t most_wrapped = 5000;
constexpr int any_height = 1 << 14;

/// A square sprite with smooth edges. `depth(x, y)` is how many pixels inside the shape a point lies.
template <class Depth>
Surface smooth_shape(int size, Color color, const Depth& depth) {
    Surface surface = make_surface(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double cover = std::clamp(depth(x + 0.5, y + 0.5) + 0.5, 0.0, 1.0);
            pixel_row(*surface, y)[x] = static_cast<Uint32>(255 * cover) << 24U | color.hex();
        }
    }
    return surface;
}

/// Figures change all the time, so they are set a sign at a time from sprites that are kept.
bool is_figure(std::string_view words) {
    return words.find_first_not_of("0123456789:.,+-/ ") == std::string_view::npos;
}

}  // namespace

void Frame::outline(Rect rect, Color color, int thickness) {
    fill(rect.cut_top(thickness), color);
    fill(rect.cut_bottom(thickness), color);
    fill(rect.cut_left(thickness), color);
    fill(rect.cut_right(thickness), color);
}

void Frame::rounded(Rect rect, Color color, int radius) {
    const int r = std::min({px(radius), rect.w / 2, rect.h / 2});
    if (r < 1) {
        fill(rect, color);
        return;
    }
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const Sprite quarter = canvas_.sprite(hash_of({'r', r, color.hex(), corner.x, corner.y}), [&] {
            return smooth_shape(r, color, [&](double x, double y) {
                return r - std::hypot(x - r * (1 - corner.x), y - r * (1 - corner.y));
            });
        });
        canvas_.draw(quarter, {rect.x + corner.x * (rect.w - r), rect.y + corner.y * (rect.h - r)});
    }
    fill(rect.cut_top(r).inset(r, 0), color);
    fill(rect.cut_bottom(r).inset(r, 0), color);
    fill(rect, color);
}

void Frame::arrow(Point centre, Arrow way, Color color, int side) {
    const int size = px(side);
    const Sprite sprite = canvas_.sprite(hash_of({'a', size, color.hex(), static_cast<int>(way)}), [&] {
        return smooth_shape(size, color, [&](double x, double y) {
            if (way == Arrow::up || way == Arrow::down) std::swap(x, y);
            const double from_tip = way == Arrow::left || way == Arrow::up ? x : size - x;
            return std::min(0.9 * size - from_tip, 0.6 * (from_tip - 0.1 * size) - std::abs(y - size / 2.0));
        });
    });
    canvas_.draw(sprite, centre + Point{-size / 2, -size / 2});
}

void Frame::star(Point centre, Color color, int side) {
    const int size = px(side);
    const Sprite sprite = canvas_.sprite(hash_of({'*', size, color.hex()}), [&] {
        return smooth_shape(size, color, [radius = size / 2.0](double x, double y) {
            // Folded into half of one of the five points, where the edge is a straight line.
            const double angle = std::abs(std::remainder(std::atan2(x - radius, radius - y), 0.4 * std::numbers::pi));
            return 0.42 * radius - std::hypot(x - radius, y - radius) * std::sin(angle + 0.43);
        });
    });
    canvas_.draw(sprite, centre + Point{-size / 2, -size / 2});
}

Sprite Frame::lettering(std::string_view words, const TextStyle& style, Point room) {
    const int size = px(style.size);
    const auto words_hash = static_cast<std::int64_t>(std::hash<std::string_view>()(words));
    return canvas_.sprite(hash_of({'t', words_hash, size, style.color.hex(), room.x, room.y, language_}), [&] {
        return fonts_.render(room.x > 0 ? printable(words, most_wrapped) : printable(words), size, style.color, room);
    });
}

void Frame::draw_lettering(Point at, std::string_view words, const TextStyle& style, Point room) {
    if (theme_.shadow) {
        const int depth = px(style.size < 20 ? 1 : 2);
        canvas_.draw(lettering(words, {style.size, *theme_.shadow}, room), at + Point{depth, depth});
    }
    canvas_.draw(lettering(words, style, room), at);
}

void Frame::text(Rect rect, std::string_view words, const TextStyle& style) {
    label(rect, words);
    if (const int spare = is_figure(words) ? rect.w - text_width(words, style) : -1; spare >= 0) {
        int x = rect.x + spare * static_cast<int>(style.align) / 2;
        for (const char& sign : words) {
            const Sprite glyph = lettering({&sign, 1}, style);
            draw_lettering({x, rect.y + (rect.h - glyph.height()) / 2}, {&sign, 1}, style);
            x += glyph.width();
        }
        return;
    }
    const int room = std::max(0, rect.w);
    const TextStyle shown = posture_.is_upright ? fitted(words, style, room) : style;
    Sprite line = lettering(words, shown);
    std::size_t characters = line.width() > room ? utf8::utf8to32(printable(words)).size() : 0;
    std::string cut;
    while (line.width() > room && characters > 1) {
        characters = std::max<std::size_t>(1, characters * room / line.width());
        // The last of them is the sign that the text was cut.
        cut = printable(words, characters - 1);
        line = lettering(cut, shown);
    }
    const int slack = rect.w - line.width();
    draw_lettering({rect.x + slack * static_cast<int>(style.align) / 2, rect.y + (rect.h - line.height()) / 2},
                   cut.empty() ? words : cut, shown);
}

int Frame::text_width(std::string_view words, const TextStyle& style) {
    if (!is_figure(words)) return lettering(words, style).width();
    int width = 0;
    for (const char& sign : words) width += lettering({&sign, 1}, style).width();
    return width;
}

TextStyle Frame::fitted(std::string_view words, TextStyle style, int room, int least_size) {
    if (const int width = text_width(words, style); width > std::max(0, room))
        style.size = std::max(std::min(least_size, style.size), style.size * room / width - 1);
    return style;
}

Point Frame::room_for_lines(const TextStyle& style, Point room) const {
    return {std::max(room.x, 2 * px(style.size)), room.y};
}

Sprite Frame::wrapped(std::string_view words, const TextStyle& style, int most_width) {
    return lettering(words, style, room_for_lines(style, {most_width, any_height}));
}

void Frame::paragraph(Rect& column, std::string_view words, const TextStyle& style) {
    Rect endless{column.x, column.y, column.w, any_height};
    excerpt(endless, words, style);
    column.cut_top(endless.y - column.y);
}

void Frame::excerpt(Rect& column, std::string_view words, const TextStyle& style) {
    const Point room = room_for_lines(style, {column.w, column.h});
    const Sprite lines = lettering(words, style, room);
    draw_lettering({column.x, column.y}, words, style, room);
    label({column.x, column.y, lines.width(), lines.height()}, words);
    column.cut_top(lines.height() + px(12));
}

void Frame::figure(Rect& column, std::string_view caption, std::string_view value, int size) {
    text(column.cut_top(px(18)), caption, {13, theme_.muted});
    text(column.cut_top(px(size + 6)), value, {size, theme_.text});
    column.cut_top(px(12));
}

}  // namespace tetris
