#include "draw/clip/art_run.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "draw/field_view.hpp"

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

}  // namespace

double natural_seconds(const Artwork& artwork) {
    double seconds = 0;
    for (Playback playback(artwork, {.step = step_parts}); !playback.finished(); playback.advance(step_parts)) {
        seconds += ComingStep(playback).seconds();
    }
    return seconds;
}

ArtRun::ArtRun(const Artwork& artwork, ClipTime time)
    : playback_(artwork, {.step = step_parts}), pace_(natural_seconds(artwork), time, 0.3) {}

std::vector<Sound> ArtRun::advance() {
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

ArtDetail ArtRun::detail() const {
    // A flash of a single frame would only flicker.
    return pace_.seconds_after(frame_) < piece_seconds / 2 ? ArtDetail::flashes : ArtDetail::pieces;
}

}  // namespace tetris
