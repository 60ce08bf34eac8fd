#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "paint/search/beam_search.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

struct Solution {
    std::optional<Script> script;  ///< Replayed and found to leave the picture.
    int rows_done = 0;             ///< Without a script: the row that could not be finished.
};

/// A round of the tournament between mappings: the best `entrants` so far each get a beam search of this width.
struct Round {
    std::size_t entrants;
    int width;
};

/// How hard to try again if the usual searches all stall.
enum class Rescue : std::uint8_t { thorough, brief };

/// The search that may still be spent on getting past stalls. It counts nodes and not seconds, so that the result is
/// the same on every machine.
struct NodeBudget {
    std::size_t nodes = std::numeric_limits<std::size_t>::max();

    void spend(std::size_t used) { nodes -= std::min(nodes, used); }
    [[nodiscard]] bool is_spent() const { return nodes == 0; }
};

/// Chooses which pieces carry which colour, and searches. The picture must be ten cells wide and have no faults.
Solution solve(const Picture& picture, const PaintOptions& options, Rescue rescue, NodeBudget& budget);

/// Like solve(), but gives up after one round. For callers with a fallback.
std::optional<Script> solve_briefly(const Picture& picture, const PaintOptions& options, Round round);

/// Whether a search that got this far was stopped by the height of the picture.
bool blocks_way_in(const Picture& picture, int rows_done);

/// Whether a quick search, from a clean start on row `low`, can finish the rows below `high`.
bool can_paint_rows(const Picture& picture, const PaintOptions& options, int low, int high, NodeBudget& budget);

/// Whether playing the script leaves just this picture, with no top-out.
bool leaves_exactly(const Script& script, const Picture& picture);

/// How wide to search each of so many panels. Large murals get a rougher script in place of a long wait.
Round round_for_panels(const PaintOptions& options, std::size_t panels);

/// One panel that shows exactly this part of a mural, wherever on its field a few short searches find a way.
std::optional<Panel> exact_panel(const Picture& part, const PaintOptions& options, Round round);

/// Like exact_panel(), but it cannot fail: a part that is too hard is cut smaller. The panels' corners are within the
/// part. The options may not fix the palette.
std::vector<Panel> exact_panels(const Picture& part, const PaintOptions& options, Round round);

}  // namespace tetris::paint
