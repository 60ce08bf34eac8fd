#pragma once

#include "io/json/json.hpp"
#include "tetris/core/playfield.hpp"

// A field in JSON is a list of rows, the top one first. Each cell is a piece's letter, # for garbage, or a dot.

namespace tetris {

/// The rows as they are written, on a grid of the `stack`'s size that has a dot in each other cell. They may have
/// `signs` besides dots. Throws `Error`, with `name` and the row at fault.
Grid<char> parse_rows(const Json& rows, std::string_view name, const Stack& stack, std::string_view signs);
/// Fills an empty `field`. Throws `Error` as that does.
Playfield parse_field(const Json& rows, std::string_view name, Playfield field);
OrderedJson format_field(const Playfield& field);

}  // namespace tetris
