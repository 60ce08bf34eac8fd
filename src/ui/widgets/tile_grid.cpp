#include "ui/widgets/tile_grid.hpp"

#include <algorithm>

#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void TileGrid::reset(int count, int selected) {
    count_ = count;
    selected_ = selected < count ? selected : 0;
}

void TileGrid::move_by(int step) { selected_ = std::clamp(selected_ + step, 0, std::max(0, count_ - 1)); }

void TileGrid::navigate(Navigation navigation) {
    switch (navigation) {
        case Navigation::up: move_by(selected_ < columns_ ? 0 : -columns_); break;
        case Navigation::down: move_by(columns_); break;
        case Navigation::left: move_by(-1); break;
        case Navigation::right: move_by(1); break;
        case Navigation::accept:
        case Navigation::back: break;
    }
}

void TileGrid::draw_tile(Frame& frame, Rect tile, int index, const Content& content) {
    const Theme& theme = frame.theme();
    if (index == selected_) frame.rounded(tile, theme.raised, 10);
    frame.add({.rect = tile, .on_click = content.on_click, .on_hover = [this, index] { selected_ = index; }});

    const TileLabel label = content.label(index);
    tile = tile.inset(frame.px(7));
    frame.text(tile.cut_bottom(frame.px(17)), label.remark,
               {12, label.is_problem ? theme.alarm : theme.muted, Align::centre});
    const TextStyle style{14, index == selected_ ? theme.accent : theme.text, Align::centre};
    frame.text(tile.cut_bottom(frame.px(24)), label.title, frame.fitted(label.title, style, tile.w));
    if (label.is_problem) {
        frame.rounded(tile, theme.panel, 6);
        frame.text(tile, "!", {48, theme.alarm, Align::centre});
    } else {
        content.draw_picture(index, tile);
    }
}

void TileGrid::draw(Frame& frame, Rect area, std::string_view heading, const Content& content) {
    constexpr int tile_width = 140;
    columns_ = frame.is_upright() ? 3 : std::clamp((area.w - frame.px(36)) / frame.px(tile_width), 6, 12);
    rows_ = frame.is_upright() ? 4 : 3;
    Rect page = frame.is_upright() ? area.inset(frame.px(4), 0)
                                   : area.centred(frame.px(tile_width * columns_), std::min(area.h, frame.px(684)));
    frame.add({.rect = page, .on_swipe = [this](int way) { move_by(way * page_size()); }});
    Rect header = page.cut_top(frame.px(60)).inset(frame.px(7), 0);
    const int first = first_on_page();
    draw_chooser(frame, header.cut_right(frame.px(frame.is_touched() ? 200 : 170)),
                 tr("Page {0} of {1}", first / page_size() + 1, (count_ - 1) / page_size() + 1),
                 {16, frame.theme().muted}, [this](int step) { move_by(step * page_size()); });
    frame.text(header, heading, {frame.is_upright() ? 22 : 30, frame.theme().text});
    const Point size{page.w / columns_, page.h / rows_};
    for (int i = 0; i < page_size() && first + i < count_; ++i) {
        draw_tile(frame, {page.x + i % columns_ * size.x, page.y + i / columns_ * size.y, size.x, size.y}, first + i,
                  content);
    }
}

}  // namespace tetris::ui
