#pragma once

#include "paint/search/problem.hpp"

namespace tetris::paint {

/// No scaffold can be added under the highest kept row, so what is still empty up to that row is a jigsaw. Whether
/// allowed pieces can tile it, each resting on something. `parent`, which is known to pass, only saves work.
bool can_be_finished(const Problem& problem, const State& state, const State& parent);

}  // namespace tetris::paint
