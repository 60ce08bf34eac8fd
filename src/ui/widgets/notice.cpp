#include "ui/widgets/notice.hpp"

namespace tetris::ui {

void draw_notice(Frame& frame, Rect hint_bar, Messages& messages) {
    if (messages.shown().empty()) return;
    const Theme& theme = frame.theme();
    const Sprite text = frame.wrapped(messages.shown(), {15, theme.text}, hint_bar.w - frame.px(24));
    const int edge = frame.px(2);
    Rect strip = hint_bar.cut_bottom(std::max(hint_bar.h, text.height() + 2 * edge));
    frame.add({.rect = strip, .on_click = [&messages] { messages.dismiss(); }});
    frame.fill(strip.cut_top(edge), messages.is_problem() ? theme.alarm : theme.accent);
    frame.fill(strip, theme.raised);
    const Rect place = strip.centred(text.width(), text.height());
    frame.canvas().draw(text, {place.x, place.y});
}

void draw_banner(Frame& frame, Rect area, std::string_view message, Color color) {
    const Sprite text = frame.wrapped(message, {15, frame.theme().text}, area.w - frame.px(90));
    const int padding = frame.px(12);
    const Rect box{area.centre().x - text.width() / 2 - padding, area.y + padding, text.width() + 2 * padding,
                   text.height() + 2 * padding};
    frame.rounded(box.inset(-frame.px(2)), color, 10);
    frame.rounded(box, frame.theme().raised);
    frame.canvas().draw(text, {box.x + padding, box.y + padding});
}

}  // namespace tetris::ui
