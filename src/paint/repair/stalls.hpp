#pragma once

#include <string>
#include <vector>

#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// Changes as few cells as it can so that the search gets past row `y`, and adds what it did to `report`. With
/// `give_up`, or if no small change helps, it removes a row; so repeated calls always come to an end.
void ease_stall(Picture& picture, int y, bool give_up, const PaintOptions& options, std::vector<std::string>& report);

}  // namespace tetris::paint
