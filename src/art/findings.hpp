#pragma once

#include <string>
#include <vector>

#include "art/playback.hpp"

namespace tetris {

/// Something that went wrong with an entry of a script.
struct Finding {
    enum class Kind : std::uint8_t { top_out, kept_from_place };

    Kind kind = Kind::top_out;
    std::optional<int> panel;  ///< Of a mural. Both count from 1, as people do.
    int entry = 1;
    Piece landed;
};

/// For a step that a panel has just played. A top-out is always told; a piece that the stack kept from its place only
/// if `fussy`, since some scripts count on that.
std::vector<Finding> findings_of(const Playback& playback, std::size_t panel, const Motion& motion, bool fussy);

std::string describe(const Finding& finding);

}  // namespace tetris
