#include "ui/widgets/card.hpp"

namespace tetris::ui {

void draw_card(Frame& frame, Rect over, const Card& card, Menu& menu, const std::vector<MenuItem>& items) {
    const Theme& theme = frame.theme();
    const int figure_height = frame.px(27);
    const int remark_height = card.remark.empty() ? 0 : frame.px(32);
    const int height = frame.px(96) + remark_height + figure_height * static_cast<int>(card.figures.size()) +
                       frame.px(40) * static_cast<int>(items.size());
    Rect box = over.centred(frame.px(272), height);
    frame.rounded(box.inset(-frame.px(2)), theme.raised, 14);
    frame.rounded(box, theme.panel, 12);
    box = box.inset(frame.px(14));
    frame.text(box.cut_top(frame.px(54)), card.title, {28, theme.text, Align::centre});
    frame.text(box.cut_top(remark_height), card.remark, {16, theme.highlight, Align::centre});
    for (const auto& [caption, value] : card.figures) {
        const Rect row = box.cut_top(figure_height).inset(frame.px(16), 0);
        frame.text(row, caption, {15, theme.muted});
        frame.text(row, value, {17, theme.text, Align::right});
    }
    box.cut_top(frame.px(12));
    menu.draw(frame, box, items);
}

}  // namespace tetris::ui
