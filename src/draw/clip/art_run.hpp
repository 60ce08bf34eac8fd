#pragma once

#include <vector>

#include "art/playback.hpp"
#include "draw/art_view.hpp"
#include "draw/clip/pace.hpp"

namespace tetris {

/// How long an artwork takes at a speed that is easy to follow.
double natural_seconds(const Artwork& artwork);

/// An artwork played over the frames of a clip, with its sounds.
class ArtRun {
public:
    ArtRun(const Artwork& artwork, ClipTime time);

    std::vector<Sound> advance();

    [[nodiscard]] int frames() const { return pace_.frames(); }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// What can be followed at the present speed.
    [[nodiscard]] ArtDetail detail() const;

private:
    Playback playback_;
    Pace pace_;
    int frame_ = 0;
    double into_step_ = 0;  ///< From 0 to 1, and finer than the playback keeps it.
};

}  // namespace tetris
