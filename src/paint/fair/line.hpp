#pragma once

#include <array>
#include <cstdint>

#include "paint/search/estimator.hpp"
#include "paint/search/moves.hpp"

namespace tetris::paint {

/// One way to play some of the coming pieces.
struct Line {
    /// A move, and the labels of the rows just before it.
    struct Step {
        Move move;
        std::uint8_t base = 0;
        std::uint8_t kept = 0;
    };

    State state;
    Tetromino held = Tetromino::I;
    std::uint16_t first = 0;  ///< The drop that it began with.
    /// The first so many, which is as far as the pieces in view reach.
    std::array<Step, 6> steps{};
    std::uint8_t length = 0;
    /// Once it is solved, the pieces fall by one for each that it did without.
    Outlook outlook;
    float cost = 0;  ///< The pieces still needed, given what is known of the next.
};

}  // namespace tetris::paint
