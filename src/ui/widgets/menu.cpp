#include "ui/widgets/menu.hpp"

#include <algorithm>
#include <utility>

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

int next_among(std::span<const int> choices, int now, int step) {
    const auto index = static_cast<int>(std::ranges::find(choices, now) - choices.begin());
    return choices[cycled(index, step, static_cast<int>(choices.size()))];
}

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
        const Rect button = step < 0 ? rect.cut_left(frame.target(28)) : rect.cut_right(frame.target(28));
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

int Menu::scrolled(std::size_t first, int count, int room) {
    int& hidden = rows_hidden_[first];
    const int selected = static_cast<int>(selected_) - static_cast<int>(first);
    if (selected >= 0 && selected < count && std::exchange(followed_, selected_) != selected_)
        hidden = std::clamp(hidden, selected - room + 1, selected);
    return hidden = std::clamp(hidden, 0, count - room);
}

void Menu::draw_part(Frame& frame, Rect& area, const std::vector<MenuItem>& items, int row_height, std::size_t first,
                     std::size_t end) {
    const Theme& theme = frame.theme();
    const MenuItem& chosen = selected_item(items);
    const int height = frame.target(row_height);
    const int count = static_cast<int>(end - first);
    const int room = std::min(count, std::max(1, area.h / height));
    const int hidden = scrolled(first, count, room);
    if (room < count) {
        const Rect list = Rect(area).cut_top(room * height);
        frame.add({.rect = list, .on_scroll = [this, first](int rows) { rows_hidden_[first] += rows; }});
        frame.rounded(
            {list.right() + frame.px(2), list.y + list.h * hidden / count, frame.px(4), list.h * room / count},
            theme.muted, 2);
    }
    for (std::size_t i = first + hidden; i < first + hidden + room; ++i) {
        const MenuItem& item = items[i];
        const bool selected = &item == &chosen;
        const Rect row = area.cut_top(height);
        if (selected) frame.rounded(row.inset(0, frame.px(2)), theme.raised);
        frame.add({.rect = row, .on_click = [item] { accept(item); }, .on_hover = [this, i] { selected_ = i; }});

        Rect rest = row.inset(frame.px(frame.is_upright() ? 8 : 16), 0);
        const TextStyle label{item.icon ? 26 : (frame.is_upright() ? 17 : 19), selected ? theme.accent : theme.text};
        if (item.icon)
            draw_icon(frame, rest.cut_left(frame.px(46)).cut_left(frame.px(28)), *item.icon,
                      selected ? theme.accent : theme.muted);
        const int most_width = frame.is_upright() ? rest.w * 11 / 20 : rest.w;
        const int label_width = std::min(most_width, frame.text_width(item.label, label) + frame.px(12));
        frame.text(item.value.empty() ? rest : rest.cut_left(label_width), item.label, label);
        const Color usual = selected ? theme.text : theme.muted;
        if (!item.value.empty()) draw_value(frame, rest, item, {17, item.is_recommended ? theme.highlight : usual});
    }
}

void draw_help(Frame& frame, Rect place, std::string_view help, Align align) {
    const TextStyle style{14, frame.theme().muted, align};
    if (frame.text_width(help, style) <= place.w || !frame.is_upright()) {
        frame.text(place, help, style);
    } else {
        frame.excerpt(place, help, {13, style.color});
    }
}

void draw_heading(Frame& frame, Rect& area, std::string_view title) {
    frame.text(area.cut_top(frame.px(frame.is_upright() ? 52 : 76)), title,
               {frame.is_upright() ? 26 : 32, frame.theme().text, Align::centre});
}

}  // namespace tetris::ui
