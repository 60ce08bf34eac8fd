#include "ui/widgets/card.hpp"

#include <algorithm>

#include "core/grid_geometry.hpp"
#include "game/lesson.hpp"

namespace tetris::ui {
namespace {

/// The heights of a card's parts, in pixels. Upright it is tighter, to leave the board some room.
struct CardLayout {
    CardLayout(Frame& frame, const Card& card, std::size_t items)
        : has_side(card.draw_side && !frame.is_upright()),
          has_pairs(!card.figures.empty() && !card.figures.front().second_value.empty()),
          columns(frame.is_upright() && !has_pairs ? 2 : 1),
          width(frame.px(has_side ? 560 : (has_pairs || frame.is_upright() ? 366 : 272))),
          margin(frame.px(frame.is_upright() ? 8 : 14)),
          title(frame.px(frame.is_upright() ? 36 : 54)),
          headline(card.headline.empty() && !card.stars ? 0 : frame.px(frame.is_upright() ? 44 : 64)),
          remark(card.remark.empty() ? 0 : frame.px(frame.is_upright() ? 26 : 36)),
          figure(frame.px(frame.is_upright() ? 21 : 26)),
          figures(figure * divide_up(static_cast<int>(card.figures.size()), columns) + margin),
          menu(frame.target(40) * static_cast<int>(items)) {}

    [[nodiscard]] int height() const { return 2 * margin + title + headline + remark + figures + menu; }

    bool has_side;
    bool has_pairs;
    int columns;
    int width;
    int margin;
    int title;
    int headline;
    int remark;
    int figure;
    int figures;
    int menu;
};

void draw_figures(Frame& frame, Rect place, const Card& card, const CardLayout& layout) {
    const Theme& theme = frame.theme();
    const int size = frame.is_upright() ? 15 : 17;
    const int width = place.w / layout.columns;
    for (int i = 0; i < std::ssize(card.figures); ++i) {
        const auto& [caption, value, second_value] = card.figures[i];
        Rect row{place.x + i % layout.columns * width, place.y + i / layout.columns * layout.figure, width,
                 layout.figure};
        row = row.inset(frame.px(frame.is_upright() ? 8 : 16), 0);
        const TextStyle style{size, theme.text, Align::right};
        if (layout.has_pairs) frame.text(row.cut_right(frame.px(84)), second_value, style);
        frame.text(row.cut_right(layout.has_pairs ? frame.px(84) : frame.text_width(value, style)), value, style);
        frame.text(row, caption, {size - 2, theme.muted});
    }
}

}  // namespace

void draw_stars(Frame& frame, Rect place, int stars, int side) {
    place = place.centred(most_stars * frame.px(side + 2), place.h);
    for (int star = 0; star < most_stars; ++star) {
        const Color empty = mix(frame.theme().raised, frame.theme().muted, 25);
        frame.star(place.cut_left(frame.px(side + 2)).centre(), star < stars ? frame.theme().highlight : empty, side);
    }
}

Rect cut_room_for_card(Frame& frame, Rect& area, int boards_width, const Card& card, std::size_t items) {
    const CardLayout layout(frame, card, items);
    const int gap = frame.px(8);
    if (frame.is_upright()) return area.cut_bottom(std::min(area.h, layout.height() + 2 * gap));
    const int card_width = layout.width + 2 * gap;
    boards_width = std::min(boards_width, area.w - card_width);
    // The boards stay in the middle, where they were, if the card has room beside them there.
    const bool can_stay = boards_width + 2 * card_width <= area.w;
    area.x = area.centre().x - (boards_width + (can_stay ? 0 : card_width)) / 2;
    area.w = boards_width;
    return {area.right(), area.y, card_width, area.h};
}

void draw_card(Frame& frame, Rect over, const Card& card, Menu& menu, const std::vector<MenuItem>& items) {
    const Theme& theme = frame.theme();
    const CardLayout layout(frame, card, items.size());
    const bool is_tight = frame.is_upright();
    Rect box = over.centred(layout.width, layout.height());
    frame.rounded(box.inset(-frame.px(card.is_triumph ? 3 : 2)), card.is_triumph ? theme.highlight : theme.raised, 14);
    frame.rounded(box, theme.panel, 12);
    box = box.inset(layout.margin);
    frame.text(box.cut_top(layout.title), card.title, {is_tight ? 22 : 28, theme.text, Align::centre});
    if (card.stars) draw_stars(frame, Rect(box).cut_top(layout.headline), *card.stars, is_tight ? 40 : 56);
    frame.text(box.cut_top(layout.headline), card.headline, {is_tight ? 36 : 50, theme.accent, Align::centre});
    const TextStyle remark{card.is_triumph ? 22 : 16, theme.highlight, Align::centre};
    frame.text(box.cut_top(layout.remark), card.remark, frame.fitted(card.remark, remark, box.w));
    if (layout.has_side) card.draw_side(frame, box.cut_right(box.w / 2).inset(frame.px(16), frame.px(4)));
    draw_figures(frame, box.cut_top(layout.figures), card, layout);
    menu.draw(frame, box, items);
}

}  // namespace tetris::ui
