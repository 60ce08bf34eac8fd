#pragma once

#include "core/color_spaces.hpp"

namespace tetris {

/// Marks what is wrong on an art field, whose backdrop is the artist's and not the theme's.
inline constexpr Color fault_color = rgb(0xE02030);

/// Every colour follows from the background, so that any background stays readable.
struct Theme {
    explicit Theme(Color backdrop)
        : background(backdrop),
          is_dark(to_oklab(backdrop).lightness < 0.62F),
          text(rgb(is_dark ? 0xE8ECF6 : 0x161A26)),
          muted(mix(backdrop, text, 60)),
          panel(mix(backdrop, text, 6)),
          raised(mix(backdrop, text, 15)),
          well(mix(backdrop, rgb(is_dark ? 0x000000 : 0xFFFFFF), 42)),
          accent(rgb(is_dark ? 0x6FD0E4 : 0x0B6478)),
          highlight(rgb(is_dark ? 0xF2D056 : 0x7A5A00)),
          alarm(rgb(is_dark ? 0xFF8088 : 0xB0202C)) {}

    Color background;
    bool is_dark;
    Color text;
    Color muted;
    Color panel;
    Color raised;
    Color well;
    Color accent;
    Color highlight;
    Color alarm;
};

}  // namespace tetris
