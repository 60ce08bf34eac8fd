#include "art/playback.hpp"

#include <algorithm>

#include "art/layout.hpp"

namespace tetris {
namespace {

/// The longest script then needs under 1 MiB of checkpoints, and a seek replays at most this many entries.
constexpr int checkpoint_spacing = 512;

}  // namespace

Milliseconds suitable_step(const Artwork& artwork) {
    // A well has thousands of pieces, and should still be done in about this time.
    constexpr Milliseconds time_for_a_well = std::chrono::seconds(20);
    return artwork.is_well() ? std::clamp(time_for_a_well / artwork.length(), Milliseconds(1), usual_art_step)
                             : usual_art_step;
}

RowSet rows_filled_by(const Motion& motion, Stack stack) {
    return motion.locks && !motion.wipes ? stack.lock(contest_rotation().cells(motion.end)) : 0;
}

Playback::Playback(Artwork artwork, const PlaybackOptions& options)
    : artwork_(std::make_unique<const Artwork>(std::move(artwork))), options_(options) {
    for (const Panel& panel : artwork_->panels) {
        players_.emplace_back(panel.script, options.contest_level);
        checkpoints_.push_back({players_.back()});
        picture_length_ = std::max(picture_length_, panel.script.picture_length());
    }
}

void Playback::advance(Milliseconds time, const Listener& listener) {
    if (options_.limits.time) time = std::min(time, *options_.limits.time - elapsed_);
    while (time > Milliseconds::zero() && !finished()) {
        const Milliseconds spent = std::min(time, options_.step - into_step_);
        time -= spent;
        elapsed_ += spent;
        into_step_ += spent;
        if (into_step_ < options_.step) return;
        into_step_ = {};
        for (std::size_t panel = 0; panel < players_.size(); ++panel) {
            if (!is_running(players_[panel])) continue;
            const Motion motion = players_[panel].step();
            if (listener) listener(panel, motion);
        }
    }
}

void Playback::finish(const Listener& listener) { advance(Milliseconds::max(), listener); }

void Playback::prepare_seeking() {
    for (std::vector<ArtPlayer>& checkpoints : checkpoints_) {
        for (ArtPlayer player = checkpoints.back(); !player.finished();) {
            player.play_to(player.tally().pieces + checkpoint_spacing);
            checkpoints.push_back(player);
        }
    }
}

void Playback::seek(int pieces) {
    pieces = std::clamp(pieces, 0, std::min(length(), options_.limits.pieces.value_or(length())));
    std::int64_t steps = 0;
    for (std::size_t panel = 0; panel < players_.size(); ++panel) {
        const std::vector<ArtPlayer>& checkpoints = checkpoints_[panel];
        players_[panel] = checkpoints[std::min<std::size_t>(pieces / checkpoint_spacing, checkpoints.size() - 1)];
        players_[panel].play_to(pieces);
        steps = std::max(steps, players_[panel].steps());
    }
    elapsed_ = options_.step * steps;
    into_step_ = {};
}

void Playback::set_step(Milliseconds step) {
    into_step_ = into_step_ * step.count() / options_.step.count();
    options_.step = step;
}

bool Playback::is_running(const ArtPlayer& player) const {
    return !player.finished() && player.tally().pieces != options_.limits.pieces;
}

bool Playback::finished() const {
    return (options_.limits.time && elapsed_ >= *options_.limits.time) ||
           std::ranges::none_of(players_, [this](const ArtPlayer& player) { return is_running(player); });
}

int Playback::position() const {
    int pieces = 0;
    for (const ArtPlayer& player : players_) pieces = std::max(pieces, player.tally().pieces);
    return pieces;
}

int Playback::length() const {
    int pieces = 0;
    for (const Panel& panel : artwork_->panels) pieces = std::max(pieces, panel.script.length());
    return pieces;
}

Picture Playback::picture() const {
    Picture whole = blank_picture(*artwork_);
    for (std::size_t i = 0; i < players_.size(); ++i) {
        paste_panel(whole, artwork_->panels[i], players_[i].picture());
    }
    return whole;
}

}  // namespace tetris
