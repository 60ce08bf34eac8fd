#include "draw/series_view.hpp"

#include "draw/easing.hpp"
#include "draw/pictures.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

constexpr Milliseconds flight_time{420};
/// Between one row of an attack and the next.
constexpr Milliseconds flight_gap{35};

/// A square for each round that is needed, filled for those that are won.
void draw_wins(Frame& frame, Rect line, const Series& series, std::size_t seat) {
    const int needed = series.setup().wins_needed;
    const int pitch = std::min(frame.px(18), line.w / needed);
    line = line.centred(pitch * needed, pitch);
    for (int win = 0; win < needed; ++win) {
        const Rect mark = line.cut_left(pitch).inset(pitch / 6);
        frame.rounded(mark, win < series.wins(seat) ? frame.theme().highlight : frame.theme().muted, 3);
        if (win >= series.wins(seat)) frame.rounded(mark.inset(frame.px(1)), frame.theme().well, 3);
    }
}

/// Who sits there, and their wins, cut from the top of `area`. A narrow place has the face over the name.
void draw_seat_heading(Frame& frame, Rect& area, const Series& series, std::size_t seat) {
    const Setup& setup = series.setup();
    const bool has_face = seat == 1 && setup.faces_our_bot();
    const std::string name = seat_name(setup, seat);
    const TextStyle style{frame.is_upright() ? 15 : 22, frame.theme().text, Align::centre};
    const int face_size = frame.px(48);
    const auto draw_face = [&](Rect place) {
        if (has_face) draw_picture_within(frame.canvas(), place, face_of_opponent(setup.opponent.level), place.h, {});
    };
    if (has_face && area.w < frame.px(170)) draw_face(area.cut_top(face_size));
    Rect words = area.cut_top(frame.px(frame.is_upright() ? 38 : 54));
    if (has_face && area.w >= frame.px(170)) {
        words =
            words.centred(face_size + std::max(frame.px(84), frame.text_width(name, style) + frame.px(24)), words.h);
        draw_face(words.cut_left(face_size));
    }
    draw_wins(frame, words.cut_bottom(frame.px(18)), series, seat);
    frame.text(words, name, style);
}

}  // namespace

std::string seat_name(const Setup& setup, std::size_t seat) {
    if (!setup.bot_names[seat].empty()) return printable(setup.bot_names[seat], 24);
    if (setup.is_between_friends()) return tr("Player {0}", seat + 1);
    return seat == 0 ? tr("Player") : ladder[setup.opponent.level - 1].name.text();
}

void SeriesView::on_event(const Event& event, const Series& series, std::size_t seat, const Look& look) {
    views_[seat].on_event(event, series.match(seat), look);
    if (event.kind == Event::Kind::locked) last_lock_row_ = event.piece.pivot.y;
    if (event.kind == Event::Kind::sent && series.setup().seats() == 2 && !look.reduced_motion)
        flights_.push_back({seat, last_lock_row_, event.rows});
}

void SeriesView::update(Milliseconds passed) {
    for (GameView& view : views_) view.update(passed);
    for (Flight& flight : flights_) flight.time += passed;
    std::erase_if(flights_, [](const Flight& flight) { return flight.time >= flight_time + flight.rows * flight_gap; });
}

std::optional<Milliseconds> SeriesView::next_update() const {
    return earliest(earliest(views_[0].next_update(), views_[1].next_update()),
                    flights_.empty() ? std::nullopt : std::optional(cheer_interval));
}

void SeriesView::draw_flight(Frame& frame, const Flight& flight, const FieldView& from, const FieldView& to,
                             Rect area) {
    const Point start = from.row_rect(flight.from_row).centre();
    for (int row = 0; row < flight.rows; ++row) {
        const double gone = std::chrono::duration<double>(flight.time - row * flight_gap) / flight_time;
        if (gone < 0 || gone >= 1) continue;
        // Each goes to its own place in the meter of waiting rows, and shrinks to that.
        const Rect end = to.row_rect(row);
        const double part = eased(gone);
        const auto between = [part](int first, int last) { return first + static_cast<int>((last - first) * part); };
        const int rise = static_cast<int>(from.rect().h * gone * (1 - gone));
        const Rect place{between(start.x, end.x), between(start.y, end.centre().y) - rise, 0, 0};
        const Rect bar = place.centred(between(4 * from.cell_size(), to.cell_size()), from.cell_size() * 2 / 3);
        frame.fill(bar.within(area), mix(frame.theme().alarm, rgb(0xFFFFFF), 55));
        frame.fill(bar.inset(frame.px(2)).within(area), frame.theme().alarm);
    }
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
    const Rect whole = area;
    extras.is_one_of_two = true;
    std::vector<FieldView> fields;
    for (const Rect half : {area.cut_left(is_narrow ? area.w * 4 / 5 : area.w / 2), area}) {
        const std::size_t seat = fields.size();
        const bool is_small = is_narrow && seat == 1;
        Rect place = half.inset(is_narrow && !is_small ? 0 : frame.px(frame.is_upright() ? 4 : 10), 0);
        draw_seat_heading(frame, place, series, seat);
        if (is_small) place = place.cut_top(place.h / 2).inset(frame.px(4), 0);
        const Match& match = series.match(seat);
        const auto draw_one = is_small ? &GameView::draw_field_alone : &GameView::draw_upright;
        fields.push_back((views_[seat].*draw_one)(frame, place, match, look, extras));
        if (series.round_winner() == seat)
            draw_band(frame, fields.back().rect(), match.game(), tr("WINNER"), frame.theme().highlight);
    }
    for (const Flight& flight : flights_)
        draw_flight(frame, flight, fields[flight.from_seat], fields[1 - flight.from_seat], whole);
    return {fields[0].rect(), fields[1].rect()};
}

void SeriesView::draw_boards(Frame& frame, Rect area, const Series& series, const Look& look) const {
    const std::size_t seats = series.setup().seats();
    const int width = area.w / static_cast<int>(seats);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        Rect place = area.cut_left(width).inset(frame.px(12), frame.px(frame.is_upright() ? 6 : 14));
        if (seats == 2 && !frame.is_upright()) draw_seat_heading(frame, place, series, seat);
        views_[seat].draw_field_alone(frame, place, series.match(seat), look, {.hides_falling_piece = true});
    }
}

}  // namespace tetris
