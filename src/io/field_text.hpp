#pragma once

#include "io/json/json.hpp"
#include "tetris/core/playfield.hpp"

// A field in JSON is a list of rows, the top one first. Each cell is a piece's letter, # for garbage, or a dot.

namespace tetris {

/// Fills an empty `field`. Throws `Error` if the rows do not suit it.
Playfield parse_field(const Json& rows, Playfield field);
OrderedJson format_field(const Playfield& field);

}  // namespace tetris
