#pragma once

#include <span>
#include <string_view>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"

namespace tetris::ui {

int width_of_hints(Frame& frame, std::span<const Hint> hints);
/// Side by side, in the middle of `rect`.
void draw_hint_line(Frame& frame, Rect rect, std::span<const Hint> hints);

/// Draws the hints in as many lines as they need, cut from the bottom of `area`.
void draw_hint_bar(Frame& frame, Rect& area, const std::vector<Hint>& hints);

/// The present message. It lies over the hint bar, where it hides nothing of a field.
void draw_notice(Frame& frame, Rect hint_bar, Messages& messages);

/// A message in a box at the top of `area`.
void draw_banner(Frame& frame, Rect area, std::string_view message, Color color);

}  // namespace tetris::ui
