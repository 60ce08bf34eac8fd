#pragma once

#include "paint/search/mapping.hpp"

namespace tetris::paint {

/// The way to share the pieces among the target's colours that promises the shortest fair game, whatever the deal. The
/// picture must have no faults.
Mapping rehearsed_mapping(const Target& target, unsigned threads);

}  // namespace tetris::paint
