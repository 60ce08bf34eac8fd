#pragma once

#include "paint/search/weights.hpp"

namespace tetris::paint {

/// What makes one cell of a picture easy or hard to paint, whatever the scaffold looks like.
class CellFeatures {
public:
    CellFeatures(const Target& target, Point at);

    /// The cell's features if `pieces` carry its colour.
    template <class Visitor>
    void for_each_feature(PieceSet pieces, const Visitor& visit) const {
        int ways = 0;
        int most_cells = 0;
        for (const Tetromino type : all_tetrominoes) {
            if ((pieces & only(type)) == 0) continue;
            ways += ways_[type];
            most_cells = std::max(most_cells, most_cells_[type]);
        }
        const int supported = bit_at(filled_, 2);
        visit(tables::pieces_and_sides(pieces, same_ & 15U));
        visit(tables::pieces_and_support(pieces, supported, std::popcount(filled_ & 3U)));
        visit(tables::ways(ways, most_cells, supported, at_wall_));
        visit(tables::same_neighbours(same_));
        visit(tables::filled_neighbours(filled_, at_wall_));
        visit(tables::row_support(row_cells_, row_supported_));
    }

    /// The pieces that the cell is expected to cost.
    [[nodiscard]] float cost(const Weights& weights, PieceSet pieces) const;

private:
    void count_ways(const Target& target, Point at);

    Bits same_ = 0;    ///< A bit for each neighbour of the same colour: left, right, below, above, then the corners.
    Bits filled_ = 0;  ///< Likewise for neighbours of any colour.
    bool at_wall_ = false;
    int row_cells_ = 0;
    int row_supported_ = 0;
    PerTetromino<int> ways_;        ///< To paint it with the lowest row of a piece, the rest going to scaffold.
    PerTetromino<int> most_cells_;  ///< That one piece can paint along with it.
};

}  // namespace tetris::paint
