#pragma once

#include <vector>

#include "paint/search/problem.hpp"

namespace tetris::paint {

/// A hard drop.
struct Move {
    Tetromino type = Tetromino::I;
    std::uint8_t direction = 0;
    std::uint8_t x = 0;
    std::uint8_t color = 0;  ///< With free colours, that of the cells it leaves in the picture; otherwise 0.

    [[nodiscard]] Entry entry() const { return {.type = type, .direction = direction, .x = x}; }
    bool operator==(const Move&) const = default;
};

struct Successor {
    State state;
    Move move;
};

/// Replaces `successors` with every hard drop of the pieces that spoils nothing, under every labelling of the rows that
/// it starts.
void find_successors(const Problem& problem, const State& state, std::vector<Successor>& successors,
                     PieceSet pieces = any_piece);

}  // namespace tetris::paint
