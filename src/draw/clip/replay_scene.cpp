#include "draw/clip/replay_scene.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

constexpr double clearing_seconds = 0.35;
/// Cells as large as fit.
constexpr Look replay_look{.cell_size = 1000};

double in_seconds(Milliseconds time) { return std::chrono::duration<double>(time).count(); }

}  // namespace

double natural_seconds(const Replay& replay) {
    Series series(replay);
    series.finish();
    const auto& clears = series.match().game().tally().clears;
    const int stops = replay.setup.seats() == 1 ? std::accumulate(clears.begin(), clears.end(), 0) : 0;
    return in_seconds(series.now()) + clearing_seconds * stops;
}

ReplayScene::ReplayScene(const Replay& replay, ClipTime time)
    : series_(replay),
      pace_(natural_seconds(replay), {time.frames - time.rest(), time.frames_a_second}, 1),
      frame_time_(1000 / time.frames_a_second),
      before_lock_(series_.match().game().field()) {}

std::vector<Sound> ReplayScene::advance() {
    view_.update(frame_time_);
    double seconds = pace_.seconds_after(frame_++);
    if (is_over()) seconds = std::numeric_limits<double>::infinity();
    std::vector<Sound> sounds;
    while (seconds > 0 && (clearing_ || !series_.over())) {
        seconds = clearing_ ? play_clearing(seconds) : play_to_next_change(seconds, sounds);
    }
    if (is_over()) {
        view_ = {};
        if (!series_.match().game().ending()) sounds.push_back(Sound::finish);
    }
    return sounds;
}

double ReplayScene::play_clearing(double seconds) {
    const double left = seconds - (1 - clearing_->progress) * clearing_seconds;
    clearing_->progress += seconds / clearing_seconds;
    if (left >= 0) clearing_.reset();
    return left;
}

double ReplayScene::play_to_next_change(double seconds, std::vector<Sound>& sounds) {
    const Milliseconds change = *series_.next_change();
    const double wait = std::max(0.0, in_seconds(change) - played_);
    played_ += std::min(wait, seconds);
    series_.advance_to(wait <= seconds ? change
                                       : std::chrono::floor<Milliseconds>(std::chrono::duration<double>(played_)));

    for (std::size_t seat = 0; seat < series_.setup().seats(); ++seat) show_events(seat, sounds);
    return seconds - wait;
}

void ReplayScene::show_events(std::size_t seat, std::vector<Sound>& sounds) {
    const Game& game = series_.match(seat).game();
    const bool stands_still = series_.setup().seats() == 1;
    bool field_changed = false;
    for (Event event : series_.take_events(seat)) {
        for (const Cue& cue : cues_for(event, game)) {
            if (std::ranges::count(sounds, cue.sound) == 0) sounds.push_back(cue.sound);
        }
        // The game has removed the rows already, so they are made again from the field as it was.
        if (stands_still && event.clear.rows != 0 && !field_changed &&
            game.rules().rotation->fits(before_lock_.stack(), event.piece)) {
            clearing_ = {before_lock_, event.clear.rows};
            for (const Point cell : game.rules().rotation->cells(event.piece))
                clearing_->field.fill(cell, {event.piece.type});
        }
        field_changed = field_changed || event.kind == Event::Kind::locked || event.kind == Event::Kind::wiped;
        // The view's own way of removing rows is for a game that does not wait.
        if (stands_still) event.cleared = {};
        view_.on_event(event, series_, seat, replay_look);
    }
    if (field_changed || game.history()) before_lock_ = game.field();
}

void ReplayScene::draw(Canvas& canvas, Rect area) {
    const bool is_tall = 4 * area.h > 5 * area.w;
    const bool is_alone = series_.setup().seats() == 1;
    const double wide_zoom = std::min(area.w / (is_alone ? 700.0 : 880.0), area.h / 680.0);
    const double zoom = is_tall && is_alone ? std::min(area.w / 540.0, area.h / 860.0) : wide_zoom;
    Frame frame(canvas, fonts_, Theme(clip_background), zoom, {-1, -1});
    frame.fill(area, clip_background);
    area = area.inset(frame.px(12));
    // A flash of a single frame would only flicker.
    const bool flashes = clearing_ && pace_.seconds_after(frame_) < clearing_seconds / 2;
    const FullRows* full_rows = flashes ? &*clearing_ : nullptr;
    // The result of a painting is its picture, with no piece or score over it.
    std::optional<FullRows> picture;
    if (is_over() && series_.setup().kind().is_painting)
        full_rows = &picture.emplace(FullRows{series_.match().game().field()});
    const std::vector<Rect> fields = view_.draw(frame, area, series_, replay_look, {full_rows}, is_tall);
    if (is_over() && !picture && is_alone) draw_result(frame, fields[0]);
}

void ReplayScene::draw_result(Frame& frame, Rect field) const {
    const Game& game = series_.match().game();
    const Theme& theme = frame.theme();
    const bool is_race = series_.setup().ranking() == Ranking::by_time && game.ending() == Ending::lines;
    Rect plate = field.cut_top(field.h * 2 / 3).centred(frame.px(270), frame.px(124));
    frame.rounded(plate.inset(-frame.px(2)), theme.highlight, 14);
    frame.rounded(plate, theme.panel, 12);
    plate = plate.inset(frame.px(12));
    frame.text(plate.cut_top(frame.px(20)), is_race ? tr("TIME") : tr("SCORE"), {15, theme.muted, Align::centre});
    frame.text(plate.cut_bottom(frame.px(24)), lines_text(game.tally().lines), {18, theme.text, Align::centre});
    frame.text(plate, is_race ? clock_text(game.elapsed(), true) : with_commas(game.tally().score),
               {40, theme.highlight, Align::centre});
}

}  // namespace tetris
