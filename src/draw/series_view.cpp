#include "draw/series_view.hpp"

#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {

std::string seat_name(const Setup& setup, std::size_t seat) {
    if (!setup.bot_names[seat].empty()) return printable(setup.bot_names[seat], 24);
    if (setup.is_between_friends()) return tr("Player {0}", seat + 1);
    return seat == 0 ? tr("Player") : tr("Opponent {0}", setup.opponent.level);
}

void SeriesView::on_event(const Event& event, const Series& series, std::size_t seat, const Look& look) {
    views_[seat].on_event(event, series.match(seat), look);
}

void SeriesView::update(Milliseconds passed) {
    for (GameView& view : views_) view.update(passed);
}

std::optional<Milliseconds> SeriesView::next_update() const {
    return earliest(views_[0].next_update(), views_[1].next_update());
}

std::vector<Rect> SeriesView::draw(Frame& frame, Rect area, const Series& series, const Look& look, GameExtras extras,
                                   bool is_upright) const {
    if (series.setup().seats() == 1) {
        const auto draw_one = is_upright ? &GameView::draw_upright : &GameView::draw;
        return {(views_[0].*draw_one)(frame, area, series.match(), look, extras).rect()};
    }
    // A phone has room for only one field to play on, so the opponent's is small.
    const bool is_narrow = frame.is_upright() && !series.setup().is_between_friends();
    if (!frame.is_upright())
        area = area.centred(std::min(area.w, area.h * 3 / 2), std::min(area.h, area.w)).inset(0, frame.px(6));
    std::vector<Rect> fields;
    for (const Rect half : {area.cut_left(is_narrow ? area.w * 4 / 5 : area.w / 2), area}) {
        const std::size_t seat = fields.size();
        extras.heading =
            tr_n("{1}  ·  {0} win", "{1}  ·  {0} wins", series.wins(seat), seat_name(series.setup(), seat));
        const auto draw_one = is_narrow && seat == 1 ? &GameView::draw_field_alone : &GameView::draw_upright;
        const int margin = is_narrow && seat == 0 ? 0 : frame.px(frame.is_upright() ? 4 : 10);
        fields.push_back(
            (views_[seat].*draw_one)(frame, half.inset(margin, 0), series.match(seat), look, extras).rect());
        if (series.round_winner() == seat)
            draw_band(frame, fields.back(), series.match(seat).game(), tr("WINNER"), frame.theme().highlight);
    }
    return fields;
}

void SeriesView::draw_boards(Frame& frame, Rect area, const Series& series, const Look& look) const {
    const std::size_t seats = series.setup().seats();
    const int width = area.w / static_cast<int>(seats);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        const Rect place = area.cut_left(width).inset(frame.px(12), frame.px(frame.is_upright() ? 6 : 14));
        views_[seat].draw_field_alone(frame, place, series.match(seat), look, {});
    }
}

}  // namespace tetris
