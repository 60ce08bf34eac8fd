#pragma once

#include <vector>

#include "core/grid_geometry.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// The most that a field can show of an opaque picture: a tenth cell would clear the row, and pieces need the top four
/// rows to move in.
inline constexpr int panel_width = art_field_width - 1;
inline constexpr int panel_rows = art_picture_rows;
/// How a picture of this size is cut, from the lower left. Throws `Error` if that takes too many panels.
std::vector<Bounds> panel_grid(int width, int height);

/// A panel's part of a picture as a whole field, with cells outside that part to fill empty rows and even the count.
Picture with_hidden_props(const Picture& part);

}  // namespace tetris::paint
