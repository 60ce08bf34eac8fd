#pragma once

#include <string>
#include <vector>

#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// A change to one cell.
struct Edit {
    Point at;
    std::optional<Color> color;  ///< Empty to remove the cell.
};

/// How much the eye would notice the edit.
float visibility(const Picture& picture, const Edit& edit);
/// Makes the edit and returns the words for it, such as "row 3, column 10: removed a cell".
std::string make(Picture& picture, const Edit& edit);
/// For the cell, the removal or else one addition for each colour near it.
std::vector<Edit> toggles_at(const Picture& picture, Point at);

/// Removes all faults by the least visible changes, and adds a line for each to `report`.
void repair(Picture& picture, const PaintOptions& options, std::vector<std::string>& report);

}  // namespace tetris::paint
