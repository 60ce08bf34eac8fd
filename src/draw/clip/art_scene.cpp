#include "draw/clip/art_scene.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "art/playback.hpp"
#include "draw/art_view.hpp"
#include "draw/clip/clip_words.hpp"
#include "draw/clip/pace.hpp"
#include "draw/clip/well_scene.hpp"
#include "draw/field_view.hpp"
#include "draw/mural_view.hpp"

namespace tetris {
namespace {

/// The playback's own clock only divides a step into parts.
constexpr Milliseconds step_parts{1000};
constexpr double piece_seconds = 0.4;
constexpr double one_row_seconds = 0.06;

/// What happens in the coming step, on any of the fields.
struct ComingStep {
    bool turns = false;
    bool slides = false;
    bool locks = false;
    bool drops = false;
    int lines = 0;

    explicit ComingStep(const Playback& playback) {
        for (const ArtPlayer& player : playback.players()) {
            if (!playback.is_running(player)) continue;
            const Motion motion = player.next_motion();
            turns = turns || motion.turns > 0;
            slides = slides || motion.end.pivot.x != motion.start.pivot.x;
            locks = locks || motion.locks;
            drops = drops || player.entry().is_hard_drop();
            lines = std::max(lines, std::popcount(rows_filled_by(motion, player.field().stack())));
        }
    }

    /// The part of the step in which the piece moves.
    [[nodiscard]] double moving() const { return lines > 0 ? clearing_start : 1; }
    [[nodiscard]] double seconds() const { return drops || lines > 0 ? piece_seconds / moving() : one_row_seconds; }

    /// Adds what is heard between two points of the step, unless it is there already.
    void add_sounds(std::vector<Sound>& sounds, double from, double to, bool with_steering) const {
        const auto cue = [&](bool happens, double at, Sound sound) {
            if (happens && from < at && at <= to && std::ranges::count(sounds, sound) == 0) sounds.push_back(sound);
        };
        cue(turns && with_steering, 0.1 * moving(), Sound::turn);
        cue(slides && with_steering, 0.35 * moving(), Sound::move);
        cue(locks, 0.95 * moving(), drops ? Sound::drop : Sound::lock);
        cue(lines > 0, clearing_start + flash_start * (1 - clearing_start),
            lines == 4 ? Sound::big_clear : Sound::clear);
    }
};

/// Fields played over the frames of a clip, with their sounds.
class ArtRun {
public:
    ArtRun(const Artwork& artwork, ClipTime time)
        : playback_(artwork, {.step = step_parts}), pace_(natural_seconds(artwork), time, 0.3) {}

    std::vector<Sound> advance() {
        const bool is_slow = pace_.seconds_after(frame_) < piece_seconds / 6;
        double seconds = pace_.seconds_after(frame_++);
        // Rounding must not leave the last piece in the air.
        if (frame_ >= frames()) seconds = std::numeric_limits<double>::infinity();

        const auto parts = [](double step) { return std::chrono::floor<Milliseconds>(step * step_parts); };
        std::vector<Sound> sounds;
        while (seconds > 0 && !playback_.finished()) {
            const ComingStep step(playback_);
            const double reached = std::min(1.0, into_step_ + seconds / step.seconds());
            step.add_sounds(sounds, into_step_, reached, is_slow);
            playback_.advance(parts(reached) - parts(into_step_));
            seconds -= (1 - into_step_) * step.seconds();
            into_step_ = reached < 1 ? reached : 0;
            if (playback_.finished()) sounds.push_back(Sound::finish);
        }
        return sounds;
    }

    [[nodiscard]] int frames() const { return pace_.frames(); }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// What can be followed at the present speed. A flash of a single frame would only flicker.
    [[nodiscard]] ArtDetail detail() const {
        return pace_.seconds_after(frame_) < piece_seconds / 2 ? ArtDetail::flashes : ArtDetail::pieces;
    }

private:
    Playback playback_;
    Pace pace_;
    int frame_ = 0;
    double into_step_ = 0;  ///< From 0 to 1, and finer than the playback keeps it.
};

/// One field or a mural being built, and then closing up into its picture.
class FieldsScene : public Scene {
public:
    FieldsScene(const Artwork& artwork, ClipTime time, ClipLook look)
        : look_(std::move(look)),
          closing_frames_(time.closing()),
          run_(artwork, {time.frames - time.rest() - closing_frames_, time.frames_a_second}),
          view_(artwork) {}

    void draw(Canvas& canvas, Rect area) override {
        const Playback& playback = run_.playback();
        constexpr double side_at_zoom_one = 540;
        Frame frame(canvas, fonts_, Theme(backdrop()), std::min(area.w, area.h) / side_at_zoom_one, {-1, -1});
        frame.fill(area, backdrop());
        const bool is_upright_field = playback.players().size() == 1 && area.h > area.w;
        const MuralView::Places places{
            is_upright_field ? area_under_words(area, look_) : area_between_words(area, look_),
            finished_picture_rect(area, look_, view_.picture_size())};
        const double closed = std::max(0, frame_ - run_.frames()) / static_cast<double>(closing_frames_);
        view_.draw(frame, places, playback, closed, run_.detail());
        const Rect shown = view_.rect(places, closed);
        if (playback.players().size() == 1 && closed == 0) draw_queue(frame, shown, places.fields);

        int pieces = 0;
        int lines = 0;
        for (const ArtPlayer& player : playback.players()) {
            pieces += player.tally().pieces;
            lines += player.tally().lines;
        }
        draw_clip_words(canvas, fonts_, area, look_, backdrop(), shown,
                        counters_text(pieces, lines, playback.artwork().author), closed > 0);
    }
    std::vector<Sound> advance() override { return frame_++ < run_.frames() ? run_.advance() : std::vector<Sound>(); }
    [[nodiscard]] int moving_frames() const override { return run_.frames() + closing_frames_; }
    [[nodiscard]] bool is_over() const override { return run_.playback().finished(); }
    [[nodiscard]] Color backdrop() const override { return look_.backdrop.value_or(clip_background); }

private:
    /// Beside the field, if there is room.
    void draw_queue(Frame& frame, Rect field, Rect area) const {
        const int left = field.right() + frame.px(14);
        Rect column{left, field.y, std::min(area.right() - left, frame.px(84)), field.h};
        constexpr int least_legible_pixels = 24;
        if (column.w < std::max(least_legible_pixels, frame.px(44))) return;
        draw_coming_entries(frame, column, {}, run_.playback().artwork(), run_.playback().position() + 1);
    }

    ClipLook look_;
    int closing_frames_;
    ArtRun run_;
    MuralView view_;
    Fonts fonts_;
    int frame_ = 0;
};

class BareFieldsScene : public Scene {
public:
    BareFieldsScene(const Artwork& artwork, ClipTime time, int cell_size)
        : run_(artwork, time), cell_size_(cell_size) {}

    void draw(Canvas& canvas, Rect area) override {
        const Playback& playback = run_.playback();
        canvas.fill(area, playback.artwork().background);
        for (std::size_t i = 0; i < playback.players().size(); ++i) {
            const Panel& panel = playback.artwork().panels[i];
            const Rect place{panel.corner.x * cell_size_, area.h - (panel.corner.y + panel.height) * cell_size_,
                             panel.width * cell_size_, panel.height * cell_size_};
            const FieldView view(canvas, place, panel.width, panel.height, cell_size_,
                                 {panel.script.palette, art_relief});
            draw_art_field(canvas, view.from_column(panel.first_column), playback, playback.players()[i],
                           run_.detail());
        }
    }
    std::vector<Sound> advance() override { return run_.advance(); }
    [[nodiscard]] int moving_frames() const override { return run_.frames(); }
    [[nodiscard]] bool is_over() const override { return run_.playback().finished(); }
    [[nodiscard]] Color backdrop() const override { return run_.playback().artwork().background; }

private:
    ArtRun run_;
    int cell_size_;
};

}  // namespace

double natural_seconds(const Artwork& artwork) {
    if (artwork.is_well()) return artwork.length() * WellScene::piece_seconds;
    double seconds = 0;
    for (Playback playback(artwork, {.step = step_parts}); !playback.finished(); playback.advance(step_parts)) {
        seconds += ComingStep(playback).seconds();
    }
    return seconds;
}

int suitable_seconds(const Artwork& artwork) {
    const double natural = natural_seconds(artwork);
    // At speed a well is a picture rising, which needs less time than fields whose pieces are followed one by one.
    const double longest = artwork.is_well() ? 15 : 24;
    return static_cast<int>(std::ceil(std::min({natural + 3, 4 + 1.5 * std::sqrt(natural), longest})));
}

std::unique_ptr<Scene> make_art_scene(const Artwork& artwork, ClipTime time, const ClipLook& look) {
    if (artwork.is_well()) return std::make_unique<WellScene>(artwork, time, look);
    return std::make_unique<FieldsScene>(artwork, time, look);
}

std::unique_ptr<Scene> make_bare_art_scene(const Artwork& artwork, ClipTime time, int cell_size) {
    if (artwork.is_well())
        return std::make_unique<WellScene>(artwork, time, ClipLook{.backdrop = artwork.background}, cell_size);
    return std::make_unique<BareFieldsScene>(artwork, time, cell_size);
}

}  // namespace tetris
