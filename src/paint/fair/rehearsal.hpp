#pragma once

#include "paint/search/mapping.hpp"

namespace tetris::paint {

/// The way to share the pieces among the target's colours that did best in practice games. Their deals are made up and
/// always the same, so the choice owes nothing to the real one.
Mapping rehearsed_mapping(const Target& target, unsigned threads);

}  // namespace tetris::paint
