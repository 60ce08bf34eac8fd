#pragma once

#include <optional>
#include <span>
#include <vector>

#include "paint/fair/judge.hpp"
#include "tetris/paint/options.hpp"

namespace tetris::paint {

struct Advice {
    Drop drop;
    /// The `base` and `kept` rows of the field before the drop: those that it takes to be the picture's.
    State reading;
    /// The best ways on that were found. The next search may not find them again.
    std::vector<Line> plans;
};

/// The drop that goes on with the picture best, over the pieces in view and some guesses at those after them.
/// `readings` are the ways to label the field's rows, and `plans` those of the last advice if it was followed. Empty if
/// there is no way to place all the pieces in view.
std::optional<Advice> look_ahead(const FairProblem& fair, const Sight& sight, std::span<const State> readings,
                                 std::span<const Line> plans, Effort effort, unsigned threads);

}  // namespace tetris::paint
