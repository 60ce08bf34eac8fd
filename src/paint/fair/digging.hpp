#pragma once

#include <optional>

#include "paint/fair/sight.hpp"

namespace tetris::paint {

/// Plain Tetris, for when the picture cannot be gone on with: the drop that best clears what lies over the finished
/// rows, and spoils those only if it must. Empty if there is no drop at all.
std::optional<Drop> dig(const Sight& sight, int finished_rows);

}  // namespace tetris::paint
