#include "ui/editor/palette_panel.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "core/grid_geometry.hpp"
#include "io/color_text.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

constexpr int swatches_a_page = 64;

}  // namespace

int PalettePanel::page_count() const { return divide_up(static_cast<int>(drawing_.palette().size()), swatches_a_page); }

void PalettePanel::turn_pages(int count) { page_ = std::clamp(page_ + count, 0, page_count() - 1); }

void PalettePanel::add_color() {
    tools_.finish();
    tools_.choose_color(drawing_.add_color(tools_.color()));
    drawing_.begin_step();
}

void PalettePanel::on_drag_end() {
    if (std::exchange(is_sliding_, false)) drawing_.begin_step();
}

void PalettePanel::draw(Frame& frame, Rect& column) {
    const int chosen = static_cast<int>(tools_.color_index());
    if (std::exchange(followed_, chosen) != chosen) page_ = chosen / swatches_a_page;
    // Undo may have taken pages away.
    turn_pages(0);
    draw_heading(frame, column.cut_top(frame.px(22)));
    draw_swatches(frame, column);

    const Theme& theme = frame.theme();
    if (from_hsv(sliders_) != tools_.color()) sliders_ = to_hsv(tools_.color());
    Rect line = column.cut_top(frame.px(34));
    const Rect add = line.cut_right(frame.px(62)).inset(0, frame.px(5));
    frame.rounded(add, frame.hovers(add) ? theme.raised : theme.panel, 5);
    frame.text(add, frame.hovers(add) ? tr("Key: {0}", "N") : tr("+ New"), {13, theme.text, Align::centre});
    frame.add({.rect = add, .on_click = [this] { add_color(); }});
    frame.text(line, label_of(tools_.color()), {16, theme.text});
    for (std::size_t part = 0; part < sliders_.size(); ++part) draw_slider(frame, column.cut_top(frame.px(26)), part);
    column.cut_top(frame.px(16));
}

void PalettePanel::draw_heading(Frame& frame, Rect line) {
    const Theme& theme = frame.theme();
    if (page_count() == 1) {
        frame.text(line, tr("COLOURS"), {13, theme.muted});
        return;
    }
    for (const int step : {-1, 1}) {
        const Rect button = step < 0 ? line.cut_left(frame.px(26)) : line.cut_right(frame.px(26));
        if (frame.hovers(button)) frame.rounded(button, theme.panel, 5);
        frame.arrow(button.centre(), step < 0 ? Arrow::left : Arrow::right, theme.text);
        frame.add({.rect = button, .on_click = [this, step] { turn_pages(step); }});
    }
    frame.text(line, tr("{0} of {1}", page_ + 1, page_count()), {13, theme.muted, Align::centre});
}

void PalettePanel::draw_swatches(Frame& frame, Rect& column) {
    const Theme& theme = frame.theme();
    const std::vector<Color>& palette = drawing_.palette();
    const int count = static_cast<int>(palette.size());
    const int places = std::min(count, swatches_a_page);
    const int across = std::max(4, static_cast<int>(std::ceil(std::sqrt(places))));
    const int side = column.w / across;
    swatches_ = column.cut_top(side * divide_up(places, across));
    for (int place = 0, i = page_ * swatches_a_page; place < places && i < count; ++place, ++i) {
        const Rect swatch{swatches_.x + place % across * side, swatches_.y + place / across * side, side, side};
        const bool is_chosen = i == followed_;
        frame.rounded(swatch.inset(is_chosen ? 0 : side / 14), is_chosen ? theme.accent : theme.raised, 32 / across);
        frame.rounded(swatch.inset(std::max(is_chosen ? frame.px(3) : 0, side / 10)), palette[i], 20 / across);
        if (i < 9 && across == 4) {
            frame.text(swatch, std::to_string(i + 1), {13, Theme(palette[i]).text, Align::centre});
        }
        frame.add({.rect = swatch, .on_click = [this, i] { tools_.choose_color(i); }});
    }
}

void PalettePanel::draw_slider(Frame& frame, Rect bar, std::size_t part) {
    constexpr int bands = 36;
    const Rect track = bar.inset(frame.px(3), frame.px(6));
    for (int band = 0; band < bands; ++band) {
        Hsv shown = part == 0 ? Hsv{0, 0.8, 0.95} : sliders_;
        shown[part] = (band + 0.5) / bands;
        frame.fill({track.x + track.w * band / bands, track.y, track.w / bands + 1, track.h}, from_hsv(shown));
    }
    const Rect knob = Rect{track.x + static_cast<int>(sliders_[part] * track.w), track.y, 0, track.h}.centred(
        frame.px(6), frame.px(22));
    frame.rounded(knob, frame.theme().text, 3);
    frame.add({.rect = bar, .on_drag = [this, track, part](const Pointer& pointer) {
                   sliders_[part] = std::clamp(1.0 * (pointer.at.x - track.x) / std::max(1, track.w), 0.0, 1.0);
                   if (!std::exchange(is_sliding_, true)) drawing_.begin_step();
                   drawing_.set_color(tools_.color_index(), from_hsv(sliders_));
               }});
}

}  // namespace tetris::ui
