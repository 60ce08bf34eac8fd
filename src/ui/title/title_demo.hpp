#pragma once

#include <filesystem>
#include <optional>

#include "draw/effects.hpp"
#include "draw/frame.hpp"
#include "paint/fair/fair_game.hpp"

namespace tetris::ui {

/// What plays beside the title: one shipped picture after another, each painted in a fair game.
class TitleDemo {
public:
    TitleDemo(std::filesystem::path art_folder, JobRunner& runner)
        : art_folder_(std::move(art_folder)), runner_(runner) {}

    /// The first picture is chosen here, so that the first frame need not wait for it. If `is_still`, it is only shown.
    void update(Milliseconds passed, bool is_still);
    [[nodiscard]] std::optional<Milliseconds> next_update(bool is_still);
    void draw(Frame& frame, Rect area, bool is_still) const;

private:
    void begin_another();
    /// In a wide window, the picture stands beside the field that it is being painted on.
    void draw_source(Frame& frame, Rect area) const;

    std::filesystem::path art_folder_;
    JobRunner& runner_;
    bool has_begun_ = false;
    Artwork artwork_;
    Picture picture_;
    std::optional<paint::FairGame> game_;  ///< Empty if no picture could be found.
    std::optional<GameLoop> loop_;
    Milliseconds rest_left_{};
    Effects effects_;
};

}  // namespace tetris::ui
