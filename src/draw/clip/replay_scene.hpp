#pragma once

#include <optional>

#include "draw/clip/pace.hpp"
#include "draw/clip/scene.hpp"
#include "draw/series_view.hpp"
#include "game/game_loop.hpp"

namespace tetris {

/// A part of a recorded game, on the game's own clock.
struct Excerpt {
    Timeline timeline;
    Milliseconds from{};
    Milliseconds to = Milliseconds::max();
};

/// How long it takes at its true speed, with a moment for each clear.
double natural_seconds(const Excerpt& excerpt);

/// A recorded game, and then its result. A game for one stands still while full rows go, so that they can be seen.
class ReplayScene : public Scene {
public:
    ReplayScene(const Excerpt& excerpt, ClipTime time, ClipLook look = {});

    void draw(Canvas& canvas, Rect area) override;
    std::vector<Sound> advance() override;
    int skip(int frames) override;
    [[nodiscard]] Color backdrop() const override { return look_.backdrop.value_or(clip_background); }
    [[nodiscard]] int moving_frames() const override { return pace_.frames(); }
    [[nodiscard]] bool is_over() const override { return frame_ >= pace_.frames(); }

private:
    void play(double seconds);
    /// Each plays up to `seconds`, and returns those that are left.
    double play_clearing(double seconds);
    double play_to_next_change(double seconds);
    void show(Event event, std::size_t seat);
    void draw_result(Frame& frame, Rect field) const;

    GameLoop loop_;
    const Series& series_ = loop_.series();
    Milliseconds start_;
    Milliseconds end_;
    ClipLook look_;
    Pace pace_;
    Milliseconds frame_time_;
    SeriesView view_;
    Fonts fonts_;
    int frame_ = 0;
    double played_ = 0;          ///< Seconds of the game.
    std::vector<Sound> sounds_;  ///< Of the present frame.
    std::optional<FullRows> clearing_;
};

}  // namespace tetris
