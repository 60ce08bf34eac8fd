#pragma once

#include <optional>
#include <vector>

#include "game/input.hpp"

namespace tetris {

struct KeyStroke {
    Button button = Button::left;
    bool to_the_wall = false;  ///< Held, not tapped.
};

/// The fewest presses that bring a new piece to these columns, in this shape, on an empty field. Half turns are not
/// asked for, since many players have no key for them. Empty if it cannot get there.
std::optional<std::vector<KeyStroke>> fewest_presses(const Rules& rules, const Piece& landing);

/// Whether a piece that is about to lock took too many `presses` of the side and turn keys. One that lies under an
/// overhang or was spun in is not judged.
bool is_finesse_fault(const Rules& rules, const Stack& stack, const Piece& landing, Spin spin, int presses);

}  // namespace tetris
