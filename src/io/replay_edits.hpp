#pragma once

#include "game/replay.hpp"
#include "io/json/json.hpp"

namespace tetris {

/// One of a replay's "edits". Throws `Error`, also if a game with this setup cannot have it.
RecordedEdit parse_edit(const Json& value, const Setup& setup);
OrderedJson format_edit(const RecordedEdit& recorded);

}  // namespace tetris
