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
        const axis::Pieces carriers(pieces);
        const axis::Supported supported((filled_ & lower_side) != 0);
        const axis::FilledBeside filled_beside(std::popcount(filled_ & left_and_right));
        const axis::AtWall at_wall(at_wall_);
        visit(tables::pieces_and_sides(carriers, axis::SameSides(same_ & four_sides)));
        visit(tables::pieces_and_support(carriers, supported, filled_beside));
        visit(tables::ways(axis::Ways(ways), axis::MostCells(most_cells), supported, at_wall));
        visit(tables::same_neighbours(axis::SameNeighbours(same_)));
        visit(tables::filled_neighbours(axis::FilledNeighbours(filled_), at_wall));
        visit(tables::row_support(axis::RowCells(row_cells_), axis::RowSupports(row_supported_)));
    }

    /// The pieces that the cell is expected to cost.
    [[nodiscard]] float cost(const Weights& weights, PieceSet pieces) const;

private:
    /// In the order of their bits: left, right, below, above, then the corners.
    static constexpr std::array<Point, 8> neighbours{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    static constexpr Bits left_and_right = 0b0011;
    static constexpr Bits lower_side = 0b0100;
    static constexpr Bits four_sides = 0b1111;

    void count_ways(const Target& target, Point at);

    Bits same_ = 0;    ///< A bit for each neighbour of the same colour.
    Bits filled_ = 0;  ///< Likewise for neighbours of any colour.
    bool at_wall_ = false;
    int row_cells_ = 0;
    int row_supported_ = 0;
    PerTetromino<int> ways_;        ///< To paint it with the lowest row of a piece, the rest going to scaffold.
    PerTetromino<int> most_cells_;  ///< That one piece can paint along with it.
};

}  // namespace tetris::paint
