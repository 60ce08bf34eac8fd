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
    Match match(replay);
    match.finish();
    const auto& clears = match.game().tally().clears;
    return in_seconds(match.record().duration) + clearing_seconds * std::accumulate(clears.begin(), clears.end(), 0);
}

ReplayScene::ReplayScene(const Replay& replay, ClipTime time)
    : match_(replay),
      pace_(natural_seconds(replay), {time.frames - time.rest(), time.frames_a_second}, 1),
      frame_time_(1000 / time.frames_a_second),
      before_lock_(match_.game().field()) {}

std::vector<Sound> ReplayScene::advance() {
    view_.update(frame_time_);
    double seconds = pace_.seconds_after(frame_++);
    if (is_over()) seconds = std::numeric_limits<double>::infinity();
    std::vector<Sound> sounds;
    while (seconds > 0 && (clearing_ || !match_.over())) {
        seconds = clearing_ ? play_clearing(seconds) : play_to_next_change(seconds, sounds);
    }
    if (is_over()) {
        view_ = {};
        if (!match_.game().ending()) sounds.push_back(Sound::finish);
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
    const Milliseconds change = *match_.next_change();
    const double wait = std::max(0.0, in_seconds(change) - played_);
    played_ += std::min(wait, seconds);
    match_.advance_to(wait <= seconds ? change
                                      : std::chrono::floor<Milliseconds>(std::chrono::duration<double>(played_)));

    const Game& game = match_.game();
    bool field_changed = false;
    for (Event event : match_.take_events()) {
        for (const Cue& cue : cues_for(event, game)) {
            if (std::ranges::count(sounds, cue.sound) == 0) sounds.push_back(cue.sound);
        }
        // The game has removed the rows already, so they are made again from the field as it was.
        if (event.clear.rows != 0 && !field_changed) {
            clearing_ = {before_lock_, event.clear.rows};
            for (const Point cell : game.rules().rotation->cells(event.piece))
                clearing_->field.fill(cell, {event.piece.type});
        }
        field_changed = field_changed || event.kind == Event::Kind::locked || event.kind == Event::Kind::wiped;
        // The view's own way of removing rows is for a game that does not wait.
        event.cleared = {};
        view_.on_event(event, match_, replay_look);
    }
    if (field_changed) before_lock_ = game.field();
    return seconds - wait;
}

void ReplayScene::draw(Canvas& canvas, Rect area) {
    const bool is_tall = 4 * area.h > 5 * area.w;
    const double zoom = is_tall ? std::min(area.w / 540.0, area.h / 860.0) : std::min(area.w / 700.0, area.h / 680.0);
    Frame frame(canvas, fonts_, Theme(clip_background), zoom, {-1, -1});
    frame.fill(area, clip_background);
    area = area.inset(frame.px(12));
    // A flash of a single frame would only flicker.
    const bool flashes = clearing_ && pace_.seconds_after(frame_) < clearing_seconds / 2;
    const FullRows* full_rows = flashes ? &*clearing_ : nullptr;
    // The result of a painting is its picture, with no piece or score over it.
    std::optional<FullRows> picture;
    if (is_over() && match_.record().setup.palette) full_rows = &picture.emplace(FullRows{match_.game().field()});
    const Rect field = (is_tall ? view_.draw_upright(frame, area, match_, replay_look, {full_rows})
                                : view_.draw(frame, area, match_, replay_look, {full_rows}))
                           .rect();
    if (is_over() && !picture) draw_result(frame, field);
}

void ReplayScene::draw_result(Frame& frame, Rect field) const {
    const Game& game = match_.game();
    const Theme& theme = frame.theme();
    const bool is_race = match_.record().setup.ranking() == Ranking::by_time && game.ending() == Ending::lines;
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
