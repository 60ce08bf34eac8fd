#pragma once

#include "paint/repair/repaired_picture.hpp"
#include "paint/solver.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// Removes all faults by the least visible changes.
void repair_faults(RepairedPicture& repaired, const PaintOptions& options);

/// Changes as few cells as it can so that the search gets past row `y`. If no small change helps, or the
/// allowance is spent, it removes a row; so repeated calls always come to an end.
void ease_stall(RepairedPicture& repaired, int y, const PaintOptions& options, Allowance& allowance);

}  // namespace tetris::paint
