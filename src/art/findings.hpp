#pragma once

#include <string>
#include <vector>

#include "art/playback.hpp"

namespace tetris {

/// Words for what went wrong in a step that a panel has just played, beginning with the entry's number. A top-out is
/// always told; a piece that the stack kept from its place only if `fussy`, since some scripts count on that.
std::vector<std::string> findings_of(const Playback& playback, std::size_t panel, const Motion& motion, bool fussy);

}  // namespace tetris
