#pragma once

#include "paint/repair/repaired_picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

/// Removes all faults by the least visible changes.
void repair_faults(RepairedPicture& repaired, const PaintOptions& options);

}  // namespace tetris::paint
