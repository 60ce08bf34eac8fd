#pragma once

#include "draw/field_view.hpp"

namespace tetris {

/// Draws over a field that still has its full `rows`. As `progress` goes from 0 to 1 they are seen complete, flash,
/// and go from the middle outwards, which leaves the `background`.
void draw_clearing(Canvas& canvas, const FieldView& view, RowSet rows, double progress, Color background);

/// The progress at which the flash begins.
inline constexpr double flash_start = 0.3;

}  // namespace tetris
