#include "ui/widgets/banner.hpp"

namespace tetris::ui {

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
