#include "ui/widgets/export_bar.hpp"

#include <algorithm>
#include <vector>

#include "ui/widgets/hint_bar.hpp"

namespace tetris::ui {

void draw_export_bar(Frame& frame, Rect hint_bar, Exporter& exporter) {
    const std::vector<Hint> hints = exporter.hints();
    if (hints.empty()) return;
    const Theme& theme = frame.theme();
    const int margin = frame.px(28);
    const int keys_width = frame.px(130) * static_cast<int>(hints.size());
    const Sprite text = frame.wrapped(exporter.status(), {15, theme.text}, hint_bar.w - keys_width - margin);
    Rect strip = hint_bar.cut_bottom(std::max({hint_bar.h, frame.px(44), text.height() + frame.px(12)}));
    // A click must not reach the hints beneath.
    frame.add({.rect = strip});
    frame.fill(strip, theme.panel);
    Rect track = strip.cut_top(frame.px(4));
    frame.fill(track, theme.raised);
    const std::optional<double> done = exporter.progress();
    frame.fill(track.cut_left(static_cast<int>(done.value_or(1) * track.w)), done ? theme.accent : theme.highlight);
    frame.canvas().draw(text, {strip.x + margin, strip.centre().y - text.height() / 2});
    Rect keys = strip.cut_right(keys_width).centred(keys_width, frame.px(40));
    keys.y += frame.px(5);
    draw_hint_bar(frame, keys, hints);
}

}  // namespace tetris::ui
