#include "ui/widgets/notice.hpp"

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

void Notice::show(std::string message, bool is_problem) {
    message_ = std::move(message);
    is_problem_ = is_problem;
    // Long enough to read.
    left_ = Milliseconds(2000 + 45 * std::min<std::size_t>(message_.size(), 200));
}

void Notice::update(Milliseconds passed) {
    left_ -= passed;
    if (left_ <= Milliseconds::zero()) message_.clear();
}

void Notice::draw(Frame& frame, Rect area) const {
    if (!message_.empty()) draw_banner(frame, area, message_, is_problem_ ? frame.theme().alarm : frame.theme().accent);
}

}  // namespace tetris::ui
