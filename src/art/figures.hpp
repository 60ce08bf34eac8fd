#pragma once

#include <cstdint>
#include <vector>

#include "core/grid_geometry.hpp"

// The cells of lines, rectangles and ellipses.
namespace tetris {

enum class Figure : std::uint8_t { rectangle, ellipse };

/// The rectangle that has these two cells at opposite corners.
Bounds box_between(Point first, Point second);
/// `to`, moved so that the box from `from` to it is a square.
Point squared(Point from, Point to);
/// `to`, moved so that the line from `from` to it is level, upright or diagonal.
Point straightened(Point from, Point to);

std::vector<Point> line_cells(Point from, Point to);
/// The figure that fills `box`, or its outline, as far as it lies on a grid of `grid_size`.
std::vector<Point> figure_cells(Figure figure, Bounds box, bool filled, Point grid_size);

}  // namespace tetris
