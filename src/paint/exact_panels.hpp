#pragma once

#include <optional>
#include <vector>

#include "paint/solver.hpp"

namespace tetris::paint {

/// How wide to search each of so many panels. Large murals get a rougher script in place of a long wait.
Round round_for_panels(const PaintOptions& options, std::size_t panels);

/// One panel that shows exactly this part of a mural, wherever on its field a few short searches find a way.
std::optional<Panel> exact_panel(const Picture& part, const PaintOptions& options, Round round);

/// Likewise, but it cannot fail: a part that is too hard is cut smaller. The panels' corners are within the part.
/// The options may not fix the palette.
std::vector<Panel> exact_panels(const Picture& part, const PaintOptions& options, Round round);

}  // namespace tetris::paint
