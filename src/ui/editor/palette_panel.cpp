#include "ui/editor/palette_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/grid_geometry.hpp"
#include "io/color_text.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
void PalettePanel::draw(Frame& frame, Rect& column, const std::function<void()>& on_choose) {
    const Theme& theme = frame.theme();
    const std::vector<Color>& palette = drawing_.palette();
    frame.text(column.cut_top(frame.px(22)), tr("COLOURS"), {13, theme.muted});
    const int count = static_cast<int>(palette.size());
    const int across = std::max(4, static_cast<int>(std::ceil(std::sqrt(count))));
    const int side = column.w / across;
    const Rect swatches = column.cut_top(side * divide_up(count, across));
    for (int i = 0; i < count; ++i) {
        const Rect swatch{swatches.x + i % across * side, swatches.y + i / across * side, side, side};
        frame.rounded(swatch.inset(i == chosen() ? 0 : side / 14), i == chosen() ? theme.accent : theme.raised, 8);
        frame.rounded(swatch.inset(side / 10), palette[i], 5);
        if (i < 9 && across == 4) {
            frame.text(swatch, std::to_string(i + 1), {13, Theme(palette[i]).text, Align::centre});
        }
        frame.add({.rect = swatch, .on_click = [this, i, on_choose] {
                       choose(i);
                       on_choose();
                   }});
    }
    if (from_hsv(sliders_) != color()) sliders_ = to_hsv(color());
    frame.text(column.cut_top(frame.px(34)), label_of(color()), {16, theme.text});
    for (std::size_t part = 0; part < sliders_.size(); ++part) draw_slider(frame, column.cut_top(frame.px(26)), part);
    column.cut_top(frame.px(16));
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
                   drawing_.set_color(chosen(), from_hsv(sliders_));
               }});
}

}  // namespace tetris::ui
