#pragma once

#include <string>
#include <string_view>

#include "draw/clip/scene.hpp"
#include "draw/fonts.hpp"

// Where the picture and the words of a clip go in its frame.
namespace tetris {

/// Apps that show upright clips put their tabs at the top, their buttons at the side, and the post's text below.
Rect free_of_apps(Rect frame);

/// What is left for the content where the words must not cover any of it.
Rect area_between_words(Rect frame, const ClipLook& look);
/// The same with all words at the top, which in an upright frame leaves more.
Rect area_under_words(Rect frame, const ClipLook& look);

/// The place of a finished picture of so many cells. It is never less than four fifths of the frame's width or height.
Rect finished_picture_rect(Rect frame, const ClipLook& look, Point cells);

/// With the artist's name, if there is one, in place of the lines.
std::string counters_text(int pieces, int lines, const std::string& author);

/// The caption above `content` and the counters below it, but always inside the margins that phone apps leave free.
/// Counters with no room below go above too, or once the picture `is_finished` are left out.
void draw_clip_words(Canvas& canvas, Fonts& fonts, Rect frame, const ClipLook& look, Color backdrop, Rect content,
                     std::string_view counters = {}, bool is_finished = false);

}  // namespace tetris
