#pragma once

#include <span>

#include "ui/input/controls.hpp"

// The controls of anything that is watched: a replay, a fair game, a script or a clip.

namespace tetris::ui {

struct Transport {
    bool is_running = false;
    std::function<void()> toggle_pause;
    std::function<void(int)> change_speed;  ///< With 1 for faster, or -1. Empty if it has one speed.
    std::function<void(int)> step;          ///< With 1 for forward, or -1. Empty if it only runs forward.

    /// The arrows step and change the speed, and Enter pauses.
    void navigate(Navigation navigation) const;
    [[nodiscard]] std::vector<Hint> hints() const;
};

/// The title and how things stand, cut from the top of `area`.
void draw_transport_header(Frame& frame, Rect& area, std::string_view title, std::string_view status, bool is_done);

struct SeekBar {
    int position = 0;
    int length = 1;
    int main_part = length;  ///< What follows it is fainter.
    std::function<void(int)> on_seek;
    // In order, for a bar that counts milliseconds.
    std::span<const Milliseconds> good_marks;
    std::span<const Milliseconds> bad_marks;
};

/// Cut from the bottom of `area`.
void draw_seek_bar(Frame& frame, Rect& area, const SeekBar& bar);

}  // namespace tetris::ui
