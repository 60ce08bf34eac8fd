#pragma once

#include <vector>

#include "art/playback.hpp"
#include "draw/art_view.hpp"
#include "draw/clip/pace.hpp"
#include "draw/clip/scene.hpp"
#include "draw/mural_view.hpp"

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

/// An artwork being built under its title, and then closing up into its picture.
class ArtScene : public Scene {
public:
    ArtScene(const Artwork& artwork, ClipTime time);

    void draw(Canvas& canvas, Rect area) override;
    std::vector<Sound> advance() override;
    [[nodiscard]] int moving_frames() const override { return run_.frames() + closing_frames_; }
    [[nodiscard]] bool is_over() const override { return run_.playback().finished(); }

private:
    [[nodiscard]] const Artwork& artwork() const { return run_.playback().artwork(); }
    [[nodiscard]] double closed() const;
    /// The words go above and below the art, or else on each side of it.
    void draw_stacked(Frame& frame, Rect area, Rect art) const;
    void draw_flanked(Frame& frame, Rect area, Rect art) const;
    void draw_art(Frame& frame, Rect area) const;
    [[nodiscard]] int heading_height(const Frame& frame) const;

    int closing_frames_;
    ArtRun run_;
    MuralView view_;
    Fonts fonts_;
    int frame_ = 0;
};

/// The building alone, with the panels already in their places, at a whole number of pixels a cell.
class BareArtScene : public Scene {
public:
    /// It moves for all of `time`.
    BareArtScene(const Artwork& artwork, ClipTime time, int cell_size) : run_(artwork, time), cell_size_(cell_size) {}

    void draw(Canvas& canvas, Rect area) override;
    std::vector<Sound> advance() override { return run_.advance(); }
    [[nodiscard]] int moving_frames() const override { return run_.frames(); }
    [[nodiscard]] bool is_over() const override { return run_.playback().finished(); }

private:
    ArtRun run_;
    int cell_size_;
};

}  // namespace tetris
