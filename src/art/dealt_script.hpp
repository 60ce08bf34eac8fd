#pragma once

#include <optional>

#include "tetris/art/script.hpp"

namespace tetris {

/// What is in the hold box of a fair game once so many entries have been played. Empty if the script has no deal, or
/// they cannot have come from it.
inline std::optional<Tetromino> held_after(const Script& script, int entries) {
    if (entries >= std::ssize(script.deal) || entries > script.length()) return std::nullopt;
    Tetromino held = script.deal.front();
    for (int i = 0; i < entries; ++i) {
        const Tetromino played = script.entries[i].type;
        if (played == script.deal[i + 1]) continue;
        if (played != held) return std::nullopt;
        held = script.deal[i + 1];
    }
    return held;
}

}  // namespace tetris
