#include "ui/widgets/transport.hpp"

#include <algorithm>
#include <cmath>

#include "words/catalogue.hpp"

namespace tetris::ui {

void Transport::navigate(Navigation navigation) const {
    if (navigation == Navigation::accept) toggle_pause();
    if (change_speed && (navigation == Navigation::up || navigation == Navigation::down))
        change_speed(navigation == Navigation::up ? 1 : -1);
    if (step && (navigation == Navigation::left || navigation == Navigation::right))
        step(navigation == Navigation::right ? 1 : -1);
}

std::vector<Hint> Transport::hints() const {
    std::vector<Hint> hints{shortcut(SDLK_SPACE, is_running ? tr("Pause") : tr("Play"), toggle_pause)};
    if (step) hints.push_back({.caps = {Arrow::left, Arrow::right}, .label = tr("Step"), .adjust = step});
    if (change_speed) hints.push_back({.caps = {Arrow::up, Arrow::down}, .label = tr("Speed"), .adjust = change_speed});
    return hints;
}

void draw_transport_header(Frame& frame, Rect& area, std::string_view title, std::string_view status, bool is_done) {
    const Theme& theme = frame.theme();
    if (frame.is_upright()) {
        area.cut_top(frame.px(6));
        frame.text(area.cut_top(frame.px(26)).inset(frame.px(12), 0), title, {20, theme.text, Align::centre});
        frame.text(area.cut_top(frame.px(20)).inset(frame.px(12), 0), status,
                   {14, is_done ? theme.highlight : theme.muted, Align::centre});
        return;
    }
    Rect header = area.cut_top(frame.px(44)).inset(frame.px(28), 0);
    header.cut_top(frame.px(8));
    frame.text(header.cut_right(frame.px(380)), status, {17, is_done ? theme.highlight : theme.muted, Align::right});
    frame.text(header, title, {24, theme.text});
}

void draw_seek_bar(Frame& frame, Rect& area, const SeekBar& bar) {
    const Theme& theme = frame.theme();
    const Rect place = area.cut_bottom(frame.target(26)).inset(frame.px(20), 0);
    const Rect track = place.centred(place.w - frame.px(16), frame.px(26) - 2 * frame.px(10));
    const auto width_to = [&](int position) { return static_cast<int>(std::int64_t{track.w} * position / bar.length); };
    frame.fill(track, theme.panel);
    frame.fill(Rect(track).cut_left(width_to(bar.main_part)), theme.raised);
    const Rect played = Rect(track).cut_left(width_to(bar.position));
    frame.fill(played, theme.accent);
    const auto draw_marks = [&](std::span<const Milliseconds> marks, int y, Color color) {
        // A long game has far more than there is room for.
        const Milliseconds least_gap(
            std::max<std::int64_t>(1, std::int64_t{bar.length} * frame.px(3) / std::max(1, track.w)));
        for (auto mark = marks.begin(); mark != marks.end();
             mark = std::lower_bound(mark, marks.end(), *mark + least_gap))
            frame.fill({track.x + width_to(static_cast<int>(mark->count())), y, frame.px(2), frame.px(5)}, color);
    };
    draw_marks(bar.good_marks, track.y - frame.px(7), theme.highlight);
    draw_marks(bar.bad_marks, track.bottom() + frame.px(2), theme.alarm);
    frame.rounded(Rect{played.right(), track.y, 0, track.h}.centred(frame.px(14), frame.px(14)), theme.text, 7);
    frame.add({.rect = place, .on_drag = [bar, track](const Pointer& pointer) {
                   const double part = std::clamp(1.0 * (pointer.at.x - track.x) / std::max(1, track.w), 0.0, 1.0);
                   bar.on_seek(static_cast<int>(std::lround(part * bar.length)));
               }});
}

}  // namespace tetris::ui
