#include "ui/widgets/notice.hpp"

namespace tetris::ui {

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

void Notice::on_key_press() {
    if (!is_problem_) message_.clear();
}

void Notice::draw(Frame& frame, Rect hint_bar) {
    if (message_.empty()) return;
    const Theme& theme = frame.theme();
    const Sprite text = frame.wrapped(message_, {15, theme.text}, hint_bar.w - frame.px(24));
    const int edge = frame.px(2);
    Rect strip = hint_bar.cut_bottom(std::max(hint_bar.h, text.height() + 2 * edge));
    frame.add({.rect = strip, .on_click = [this] { message_.clear(); }});
    frame.fill(strip.cut_top(edge), is_problem_ ? theme.alarm : theme.accent);
    frame.fill(strip, theme.raised);
    const Rect place = strip.centred(text.width(), text.height());
    frame.canvas().draw(text, {place.x, place.y});
}

}  // namespace tetris::ui
