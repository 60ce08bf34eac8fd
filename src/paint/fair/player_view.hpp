#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "game/input.hpp"
#include "game/position.hpp"
#include "paint/search/moves.hpp"
#include "paint/search/shapes.hpp"

namespace tetris::paint {

/// How long the picture has gone without progress, in pieces.
struct RowProgress {
    int most_rows = 0;                           ///< The most rows that have ever been finished.
    int pieces_since_new_row = 0;                ///< The pieces placed since `most_rows` last grew.
    std::pair<int, Stack::Row> lowest_open_row;  ///< The y and the cells of the lowest unfinished row.
    int pieces_since_row_changed = 0;            ///< The pieces placed since the lowest unfinished row last changed.

    void note_piece(const Stack& stack, int finished_rows) {
        pieces_since_new_row = finished_rows > most_rows ? 0 : pieces_since_new_row + 1;
        most_rows = std::max(most_rows, finished_rows);
        const std::pair row(finished_rows, stack.row(finished_rows));
        pieces_since_row_changed = std::exchange(lowest_open_row, row) == row ? pieces_since_row_changed + 1 : 0;
    }
};

/// All that a person at the game can know. It is the fair painter's only input, so it cannot look further.
struct PlayerView {
    Position position;  ///< From `Position::as_seen`, so it holds no piece beyond those in view.
    Playfield field;    ///< The same stack on an art field, with any colours that pieces have of their own.
    PieceSet left_in_bag = any_piece;  ///< What the 7-bag still holds after the last piece in view.
    RowProgress progress;
};

/// What the 7-bag still holds, when `seen` is every piece that has come into view.
PieceSet left_in_bag_after(std::span<const Tetromino> seen);

/// A hard drop that both the modern game and a script can make.
struct Drop {
    Move move;
    Cells cells{};  ///< Where it lands.
    bool holds_first = false;
    std::vector<Button> steering;  ///< What to press in the modern game, between any hold and the drop.
};

/// Every drop of the falling piece and, if it may be swapped, of the held one.
std::vector<Drop> drops_in(const PlayerView& view);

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
