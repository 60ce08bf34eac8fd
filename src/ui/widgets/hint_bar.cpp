#include "ui/widgets/hint_bar.hpp"

#include <algorithm>

namespace tetris::ui {
namespace {

constexpr int hint_gap = 16;
constexpr int hint_height = 30;

TextStyle cap_style(const Frame& frame) { return {12, frame.theme().text, Align::centre}; }
TextStyle label_style(const Frame& frame) { return {14, frame.theme().muted}; }

int cap_width(Frame& frame, const Cap& cap) {
    const auto* const name = std::get_if<std::string>(&cap);
    return std::max(frame.px(22), name != nullptr ? frame.text_width(*name, cap_style(frame)) + frame.px(12) : 0);
}

int hint_width(Frame& frame, const Hint& hint) {
    int width = frame.px(3) + frame.text_width(hint.label, label_style(frame)) + frame.px(hint_gap);
    for (const Cap& cap : hint.caps) width += cap_width(frame, cap) + frame.px(3);
    return width;
}

void draw_hint(Frame& frame, Rect rect, const Hint& hint) {
    if (hint.action) {
        if (frame.hovers(rect)) frame.rounded(rect, frame.theme().panel, 6);
        frame.add({.rect = rect, .on_click = hint.action});
    }
    rect.cut_left(frame.px(hint_gap) / 2);
    for (const Cap& cap : hint.caps) {
        const Rect key = rect.cut_left(cap_width(frame, cap)).inset(0, frame.px(4));
        frame.rounded(key, frame.theme().raised, 5);
        if (const Arrow* const arrow = std::get_if<Arrow>(&cap)) {
            frame.arrow(key.centre(), *arrow, frame.theme().text);
        } else {
            frame.text(key, std::get<std::string>(cap), cap_style(frame));
        }
        rect.cut_left(frame.px(3));
    }
    rect.cut_left(frame.px(3));
    frame.text(rect, hint.label, label_style(frame));
}

}  // namespace

int width_of_hints(Frame& frame, std::span<const Hint> hints) {
    int width = 0;
    for (const Hint& hint : hints) width += hint_width(frame, hint);
    return width;
}

void draw_hint_line(Frame& frame, Rect rect, std::span<const Hint> hints) {
    rect = rect.centred(width_of_hints(frame, hints), frame.px(hint_height));
    for (const Hint& hint : hints) draw_hint(frame, rect.cut_left(hint_width(frame, hint)), hint);
}

void draw_hint_bar(Frame& frame, Rect& area, const std::vector<Hint>& hints) {
    std::vector<std::vector<Hint>> lines(1);
    int line_width = 0;
    for (const Hint& hint : hints) {
        const int width = hint_width(frame, hint);
        if (line_width + width > area.w || (hint.begins_line && !lines.back().empty())) {
            lines.emplace_back();
            line_width = 0;
        }
        lines.back().push_back(hint);
        line_width += width;
    }
    Rect bar = area.cut_bottom(frame.px(hint_height) * static_cast<int>(lines.size()) + frame.px(10));
    for (const std::vector<Hint>& line : lines) draw_hint_line(frame, bar.cut_top(frame.px(hint_height)), line);
}

void draw_notice(Frame& frame, Rect hint_bar, Messages& messages) {
    if (messages.shown().empty()) return;
    const Theme& theme = frame.theme();
    const Sprite text = frame.wrapped(messages.shown(), {15, theme.text}, hint_bar.w - frame.px(24));
    const int edge = frame.px(2);
    Rect strip = hint_bar.cut_bottom(std::max(hint_bar.h, text.height() + 2 * edge));
    // Fingers have no keys to fall back on while their buttons are covered.
    if (frame.is_touched()) strip.y = 0;
    frame.add({.rect = strip, .on_click = [&messages] { messages.dismiss(); }});
    frame.fill(strip.cut_top(edge), messages.is_problem() ? theme.alarm : theme.accent);
    frame.fill(strip, theme.raised);
    const Rect place = strip.centred(text.width(), text.height());
    frame.canvas().draw(text, {place.x, place.y});
    frame.label(place, messages.shown());
}

void draw_banner(Frame& frame, Rect area, std::string_view message, Color color) {
    const Sprite text = frame.wrapped(message, {15, frame.theme().text}, area.w - frame.px(90));
    const int padding = frame.px(12);
    const Rect box{area.centre().x - text.width() / 2 - padding, area.y + padding, text.width() + 2 * padding,
                   text.height() + 2 * padding};
    frame.rounded(box.inset(-frame.px(2)), color, 10);
    frame.rounded(box, frame.theme().raised);
    frame.canvas().draw(text, {box.x + padding, box.y + padding});
    frame.label(box, message);
}

}  // namespace tetris::ui
