#include "ui/widgets/seek_bar.hpp"

#include <cmath>

namespace tetris::ui {

void draw_seek_bar(Frame& frame, Rect& area, const SeekBar& bar) {
    const Theme& theme = frame.theme();
    const Rect place = area.cut_bottom(frame.px(26)).inset(frame.px(20), 0);
    const Rect track = place.inset(frame.px(8), frame.px(10));
    const auto width_to = [&](int position) { return static_cast<int>(std::int64_t{track.w} * position / bar.length); };
    frame.fill(track, theme.panel);
    frame.fill(Rect(track).cut_left(width_to(bar.main_part)), theme.raised);
    const Rect played = Rect(track).cut_left(width_to(bar.position));
    frame.fill(played, theme.accent);
    frame.rounded(Rect{played.right(), track.y, 0, track.h}.centred(frame.px(14), frame.px(14)), theme.text, 7);
    frame.add({.rect = place, .on_drag = [bar, track](const Pointer& pointer) {
                   const double part = std::clamp(1.0 * (pointer.at.x - track.x) / std::max(1, track.w), 0.0, 1.0);
                   bar.on_seek(static_cast<int>(std::lround(part * bar.length)));
               }});
}

}  // namespace tetris::ui
