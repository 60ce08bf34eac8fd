#include "ui/widgets/menu.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

void accept(const MenuItem& item) {
    if (item.on_accept) {
        item.on_accept();
    } else if (item.on_adjust) {
        item.on_adjust(1);
    }
}

void draw_value(Frame& frame, Rect rect, const MenuItem& item, const TextStyle& style) {
    if (!item.on_adjust) {
        frame.text(rect, item.value, {style.size, style.color, Align::right});
        return;
    }
    draw_chooser(frame, rect.cut_right(std::min(rect.w, frame.px(210))), item.value, style, item.on_adjust);
}

}  // namespace

std::optional<int> step_from(int now, int way, std::span<const int> steps) {
    const auto found = way > 0 ? std::ranges::upper_bound(steps, now) : std::ranges::lower_bound(steps, now);
    if (way > 0) return found == steps.end() ? std::nullopt : std::optional(*found);
    return found == steps.begin() ? std::nullopt : std::optional(*(found - 1));
}

std::string chosen_or_auto(bool is_chosen, const std::string& value) {
    return is_chosen ? value : tr("Auto ({0})", value);
}

void draw_chooser(Frame& frame, Rect rect, std::string_view value, const TextStyle& style,
                  const std::function<void(int)>& adjust) {
    for (const int step : {-1, 1}) {
        const Rect button = step < 0 ? rect.cut_left(frame.px(28)) : rect.cut_right(frame.px(28));
        frame.arrow(button.centre(), step < 0 ? Arrow::left : Arrow::right,
                    frame.hovers(button) ? frame.theme().text : style.color);
        frame.add({.rect = button, .on_click = [adjust, step] { adjust(step); }});
    }
    frame.text(rect, value, {style.size, style.color, Align::centre});
}

const MenuItem& Menu::selected_item(const std::vector<MenuItem>& items) {
    selected_ = std::min(selected_, items.size() - 1);
    return items[selected_];
}

void Menu::navigate(const std::vector<MenuItem>& items, Navigation navigation) {
    if (items.empty()) return;
    const MenuItem& item = selected_item(items);
    const int step = navigation == Navigation::up || navigation == Navigation::left ? -1 : 1;
    if (navigation == Navigation::up || navigation == Navigation::down) {
        selected_ = cycled(static_cast<int>(selected_), step, static_cast<int>(items.size()));
    } else if (navigation == Navigation::accept) {
        accept(item);
    } else if (navigation != Navigation::back && item.on_adjust) {
        item.on_adjust(step);
    }
}

void Menu::draw(Frame& frame, Rect& area, const std::vector<MenuItem>& items, int row_height) {
    draw_part(frame, area, items, row_height, 0, items.size());
}

void Menu::draw_part(Frame& frame, Rect& area, const std::vector<MenuItem>& items, int row_height, std::size_t first,
                     std::size_t end) {
    const Theme& theme = frame.theme();
    const MenuItem& chosen = selected_item(items);
    for (std::size_t i = first; i < end; ++i) {
        const MenuItem& item = items[i];
        const bool selected = &item == &chosen;
        const Rect row = area.cut_top(frame.px(row_height));
        if (selected) frame.rounded(row.inset(0, frame.px(2)), theme.raised);
        frame.add({.rect = row, .on_click = [item] { accept(item); }, .on_hover = [this, i] { selected_ = i; }});

        Rect rest = row.inset(frame.px(16), 0);
        const TextStyle label{item.icon ? 26 : 19, selected ? theme.accent : theme.text};
        if (item.icon)
            draw_icon(frame, rest.cut_left(frame.px(46)).cut_left(frame.px(28)), *item.icon,
                      selected ? theme.accent : theme.muted);
        frame.text(item.value.empty() ? rest : rest.cut_left(frame.text_width(item.label, label) + frame.px(12)),
                   item.label, label);
        if (!item.value.empty()) draw_value(frame, rest, item, {17, selected ? theme.text : theme.muted});
    }
}

void draw_heading(Frame& frame, Rect& area, std::string_view title) {
    frame.text(area.cut_top(frame.px(76)), title, {32, frame.theme().text, Align::centre});
}

void draw_card(Frame& frame, Rect over, const Card& card, Menu& menu, const std::vector<MenuItem>& items) {
    const Theme& theme = frame.theme();
    const int figure_height = frame.px(26);
    const int headline_height = card.headline.empty() ? 0 : frame.px(64);
    const int remark_height = card.remark.empty() ? 0 : frame.px(32);
    const int height = frame.px(96) + headline_height + remark_height +
                       figure_height * static_cast<int>(card.figures.size()) +
                       frame.px(40) * static_cast<int>(items.size());
    Rect box = over.centred(frame.px(card.draw_side ? 580 : 272), height);
    frame.rounded(box.inset(-frame.px(2)), theme.raised, 14);
    frame.rounded(box, theme.panel, 12);
    box = box.inset(frame.px(14));
    frame.text(box.cut_top(frame.px(54)), card.title, {28, theme.text, Align::centre});
    frame.text(box.cut_top(headline_height), card.headline, {50, theme.accent, Align::centre});
    frame.text(box.cut_top(remark_height), card.remark, {16, theme.highlight, Align::centre});
    if (card.draw_side) card.draw_side(frame, box.cut_right(box.w / 2).inset(frame.px(16), frame.px(4)));
    for (const auto& [caption, value] : card.figures) {
        const Rect row = box.cut_top(figure_height).inset(frame.px(16), 0);
        frame.text(row, caption, {15, theme.muted});
        frame.text(row, value, {17, theme.text, Align::right});
    }
    box.cut_top(frame.px(12));
    menu.draw(frame, box, items);
}

}  // namespace tetris::ui
