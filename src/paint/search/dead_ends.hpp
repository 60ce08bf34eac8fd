#pragma once

#include "paint/search/problem.hpp"

// No scaffold can be added under the highest kept row, so what is still empty up to that row is a jigsaw. Pieces may
// stick out of it at the top, where scaffold takes their spare cells, but nowhere else:
//
//     kept      ...??.aa..    The first two ? are still to be painted, and an O fills them and the two under them.
//     scaffold  ###??####?    But the last ? is walled in, and the cell over it must stay empty: a dead end.
//
// Without this test the beam fills with states that have painted much and can never finish.

namespace tetris::paint {

/// A jigsaw that takes more tries than this counts as a dead end: it is so tight that the beam would hardly solve it.
inline constexpr int jigsaw_tries = 40;

/// Whether allowed pieces can tile the state's jigsaw, each resting on something. `parent` is a state that is known to
/// pass: if its jigsaw is the same, no search is needed.
bool can_be_finished(const Problem& problem, const State& state, const State& parent, int most_tries = jigsaw_tries);

}  // namespace tetris::paint
