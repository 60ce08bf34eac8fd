#pragma once

#include <optional>
#include <span>

#include "paint/fair/sight.hpp"
#include "paint/search/estimator.hpp"

namespace tetris::paint {

/// The drop that goes on with the picture best, over the pieces in view and some guesses at those after them.
/// `readings` are the ways to label the field's rows. Empty if no drop goes on from any of them.
std::optional<Drop> look_ahead(const Problem& problem, const Estimator& estimator, const Sight& sight,
                               std::span<const State> readings, unsigned threads);

}  // namespace tetris::paint
