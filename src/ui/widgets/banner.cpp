#include "ui/widgets/banner.hpp"

#include <algorithm>

namespace tetris::ui {

void draw_banner(Frame& frame, Rect area, std::string_view message, Color color) {
    const TextStyle style{15, frame.theme().text};
    const Sprite text =
        frame.wrapped(message, style, std::min(frame.text_width(message, style) + frame.px(4), area.w - frame.px(90)));
    const int padding = frame.px(12);
    const Rect box{area.centre().x - text.width() / 2 - padding, area.y + padding, text.width() + 2 * padding,
                   text.height() + 2 * padding};
    frame.rounded(box.inset(-frame.px(2)), color, 10);
    frame.rounded(box, frame.theme().raised);
    frame.canvas().draw(text, {box.x + padding, box.y + padding});
}

}  // namespace tetris::ui
