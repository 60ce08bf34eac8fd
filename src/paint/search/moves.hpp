#pragma once

#include <vector>

#include "paint/search/problem.hpp"

namespace tetris::paint {

/// A hard drop.
struct Move {
    Tetromino type = Tetromino::I;
    std::uint8_t direction = 0;
    std::uint8_t x = 0;
    std::uint8_t color = 0;  ///< With free colours, the colour of its cells in the picture; otherwise 0.

    [[nodiscard]] Entry entry() const { return {.type = type, .direction = direction, .x = x}; }
    bool operator==(const Move&) const = default;
};

struct Successor {
    State state;
    Move move;
};

/// Replaces `successors` with every hard drop of the pieces that spoils nothing. A drop that starts new rows appears
/// once for each way to label them as kept or scaffold.
void find_successors(const Problem& problem, const State& state, std::vector<Successor>& successors,
                     PieceSet pieces = any_piece);

}  // namespace tetris::paint
