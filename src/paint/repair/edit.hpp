#pragma once

#include <optional>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// A change to one cell.
struct Edit {
    Point at;
    std::optional<Color> color;  ///< Empty to remove the cell.
};

/// How much the eye would notice the edit.
float visibility(const Picture& picture, const Edit& edit);
/// For the cell, the removal or else one addition for each colour near it.
std::vector<Edit> toggles_at(const Picture& picture, Point at);

}  // namespace tetris::paint
