#pragma once

#include <vector>

#include "game/position.hpp"
#include "paint/search/moves.hpp"
#include "paint/search/shapes.hpp"

namespace tetris::paint {

/// All that a person at the game can know. It is the fair painter's only input, so it cannot look further.
struct Sight {
    Position position;  ///< From `Position::as_seen`, so it holds no piece beyond those in view.
    Playfield field;    ///< The same stack on an art field, with any colours that pieces have of their own.
    PieceSet left_in_bag = any_piece;  ///< After the last piece in view, for one who has been counting.
};

/// A hard drop that both the modern game and a script can make.
struct Drop {
    Move move;
    Piece landed;  ///< In the modern game.
    bool holds_first = false;
};

/// Those of the falling piece and, if it may be swapped, of the held one.
std::vector<Drop> drops_in(const Sight& sight);

/// Calls `visit(move)` for each way that the piece can face, in each column where it is clear of the walls.
template <class Visitor>
void for_each_move(Tetromino type, const Visitor& visit) {
    for (const Shape& shape : shapes) {
        for (int x = 0; shape.type == type && x < row_bits && bit_at(shape.places, x) != 0; ++x) {
            visit(Move{type, static_cast<std::uint8_t>(shape.direction), static_cast<std::uint8_t>(x + shape.pivot.x)});
        }
    }
}

/// Where a script's entry would land on an art field, unless the stack is in its way.
std::optional<Cells> landing_of(const Stack& stack, Move move);

}  // namespace tetris::paint
