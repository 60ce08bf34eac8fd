#pragma once

#include "game/setup.hpp"
#include "io/json/json.hpp"

// What a player chooses within a mode, such as its goal or the opponent, as keys of a JSON object. Each is left out
// where it has its default.

namespace tetris {

/// The setup must have its rules and its mode already. Throws `Error`.
void parse_mode_choices(const Json& file, Setup& setup);
void format_mode_choices(const Setup& setup, OrderedJson& file);

}  // namespace tetris
