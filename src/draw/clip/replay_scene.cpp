#include "draw/clip/replay_scene.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "draw/clip/clip_words.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

constexpr double clearing_seconds = 0.35;
/// No spark or name of a feat stays on screen for longer.
constexpr std::chrono::seconds longest_effect{2};
/// Cells as large as fit.
constexpr Look replay_look{.cell_size = 1000};

double in_seconds(Milliseconds time) { return std::chrono::duration<double>(time).count(); }

/// Returns how long the game takes to get there at its true speed, with a moment for each clear.
double seek_and_time(GameLoop& loop, Milliseconds time) {
    loop.seek(time);
    const auto& clears = loop.game().tally().clears;
    const int stops = loop.series().setup().seats() == 1 ? std::accumulate(clears.begin(), clears.end(), 0) : 0;
    return in_seconds(loop.series().now()) + clearing_seconds * stops;
}

/// The field as it was just before those rows went.
Playfield with_rows_back(const Playfield& field, const ClearedRows& cleared) {
    Playfield before(field.stack().width(), field.stack().rows());
    auto gone = cleared.blocks.begin();
    for (int y = 0, y_now = 0; y < before.stack().rows(); ++y) {
        const bool went = (cleared.rows >> y & 1U) != 0;
        for (int x = 0; x < before.stack().width(); ++x) {
            if (const std::optional<Block> block = went ? *gone++ : field.blocks()[{x, y_now}])
                before.fill({x, y}, *block);
        }
        y_now += went ? 0 : 1;
    }
    return before;
}

}  // namespace

double natural_seconds(const Excerpt& excerpt) {
    GameLoop loop(excerpt.timeline);
    const double before = seek_and_time(loop, excerpt.from);
    const double seconds = seek_and_time(loop, excerpt.to) - before;
    // An undo in Practice takes clears off the count.
    return std::max(seconds, in_seconds(loop.series().now() - excerpt.from));
}

ReplayScene::ReplayScene(const Excerpt& excerpt, ClipTime time, ClipLook look)
    : loop_(excerpt.timeline),
      start_(excerpt.from),
      end_(excerpt.to),
      look_(std::move(look)),
      pace_(natural_seconds(excerpt), {time.frames - time.rest(), time.frames_a_second}, 1),
      frame_time_(1000 / time.frames_a_second),
      played_(in_seconds(excerpt.from)) {
    if (excerpt.from > Milliseconds::zero()) loop_.seek(excerpt.from);
    loop_.listen([this](const Event& event, std::size_t seat) { show(event, seat); });
}

std::vector<Sound> ReplayScene::advance() {
    view_.update(frame_time_);
    double seconds = pace_.seconds_after(frame_++);
    if (is_over()) seconds = std::numeric_limits<double>::infinity();
    play(seconds);
    if (is_over()) {
        view_ = {};
        if (!series_.match().game().ending()) sounds_.push_back(Sound::finish);
    }
    return std::exchange(sounds_, {});
}

int ReplayScene::skip(int frames) {
    // The last of them are played as usual, for the effects that are still to be seen.
    const auto played_frames = static_cast<int>(longest_effect / frame_time_);
    const int skipped = frames - played_frames;
    if (skipped < played_frames) return 0;
    frame_ += skipped;
    double goal = seek_and_time(loop_, start_);
    for (int frame = 0; frame < frame_; ++frame) goal += pace_.seconds_after(frame);
    // The clears make the clip's clock differ from the game's, so the game's time is found by halving.
    Milliseconds low = start_;
    for (Milliseconds high = std::min(end_, loop_.length()); high - low > Milliseconds(1);) {
        const Milliseconds middle = low + (high - low) / 2;
        (seek_and_time(loop_, middle) <= goal ? low : high) = middle;
    }
    const double left = goal - seek_and_time(loop_, low);
    played_ = in_seconds(low);
    clearing_.reset();
    view_ = {};
    play(left);
    return skipped;
}

void ReplayScene::play(double seconds) {
    while (seconds > 0 && (clearing_ || (!series_.over() && series_.now() < end_))) {
        seconds = clearing_ ? play_clearing(seconds) : play_to_next_change(seconds);
    }
}

double ReplayScene::play_clearing(double seconds) {
    const double left = seconds - (1 - clearing_->progress) * clearing_seconds;
    clearing_->progress += seconds / clearing_seconds;
    if (left >= 0) clearing_.reset();
    return left;
}

double ReplayScene::play_to_next_change(double seconds) {
    const Milliseconds change = std::min(end_, series_.now() + *loop_.time_to_next_change());
    const double wait = std::max(0.0, in_seconds(change) - played_);
    played_ += std::min(wait, seconds);
    loop_.run_to(wait <= seconds ? change : std::chrono::floor<Milliseconds>(std::chrono::duration<double>(played_)));
    return seconds - wait;
}

void ReplayScene::show(Event event, std::size_t seat) {
    const Game& game = loop_.game(seat);
    for (const Cue& cue : cues_for(event, game)) {
        if (std::ranges::count(sounds_, cue.sound) == 0) sounds_.push_back(cue.sound);
    }
    if (series_.setup().seats() == 1 && event.clear.rows != 0) {
        clearing_ = {with_rows_back(game.field(), event.cleared), event.clear.rows};
        // The view's own way of removing rows is for a game that does not wait.
        event.cleared = {};
    }
    view_.on_event(event, series_, seat, replay_look);
}

void ReplayScene::draw(Canvas& canvas, Rect area) {
    const Rect whole = area;
    const bool is_tall = 4 * area.h > 5 * area.w;
    const bool is_alone = series_.setup().seats() == 1;
    // The game's figures are at its top, so in an upright clip it begins below the tabs of a phone's app.
    if (!look_.caption.empty()) {
        area.cut_top(area_between_words(whole, look_).y - area.y);
    } else if (is_tall && look_.counters) {
        area.cut_top(free_of_apps(whole).y - area.y);
    }
    const double wide_zoom = std::min(area.w / (is_alone ? 700.0 : 880.0), area.h / 680.0);
    const double zoom = is_tall && is_alone ? std::min(area.w / 540.0, area.h / 860.0) : wide_zoom;
    Frame frame(canvas, fonts_, Theme(backdrop()), zoom, {-1, -1});
    frame.fill(whole, backdrop());
    draw_clip_words(canvas, fonts_, whole, look_, backdrop(), area);
    area = area.inset(frame.px(12));
    // A flash of a single frame would only flicker.
    const bool flashes = clearing_ && pace_.seconds_after(frame_) < clearing_seconds / 2;
    const FullRows* full_rows = flashes ? &*clearing_ : nullptr;
    // The result of a painting is its picture, with no piece or score over it.
    std::optional<FullRows> picture;
    if (is_over() && series_.setup().kind().is_painting)
        full_rows = &picture.emplace(FullRows{series_.match().game().field()});
    const std::vector<Rect> fields = view_.draw(frame, area, series_, replay_look,
                                                {.full_rows = full_rows, .hides_figures = !look_.counters}, is_tall);
    if (is_over() && !picture && is_alone && look_.counters) draw_result(frame, fields[0]);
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
