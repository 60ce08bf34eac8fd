#pragma once

#include "game/route_search.hpp"

namespace tetris {

/// The fewest presses that bring a new piece to these columns, in this shape, on an empty field. Half turns are not
/// asked for, since many players have no key for them. Empty if it cannot get there.
std::optional<Route> fewest_presses(const Rules& rules, const Piece& landing);

/// Whether a piece that is about to lock took too many `presses` of the side and turn keys. One that lies under an
/// overhang or was spun in is not judged.
bool is_finesse_fault(const Rules& rules, const Stack& stack, const Piece& landing, Spin spin, int presses);

}  // namespace tetris
