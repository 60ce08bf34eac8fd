#pragma once

#include "paint/search/weights.hpp"
#include "paint/search/window_cells.hpp"

namespace tetris::paint {

/// A bit for each neighbour of a cell of the picture: left, right, below, above, then the corners.
struct Neighbours {
    static constexpr Bits left_and_right = 0b0011;
    static constexpr Bits lower_side = 0b0100;
    static constexpr Bits four_sides = 0b1111;

    Bits same = 0;    ///< The neighbours that have the cell's colour.
    Bits filled = 0;  ///< The neighbours that are filled, in any colour.

    Neighbours(const Target& target, Point at);
};

/// What makes one cell of a picture easy or hard to paint, whatever the scaffold looks like.
class CellFeatures {
public:
    /// The target must outlive it.
    CellFeatures(const Target& target, Point at);

    /// Visits the features that price the cell, if `pieces` carry its colour.
    template <class Visitor>
    void for_each_feature(PieceSet pieces, const Visitor& visit) const {
        const auto [ways, most_cells] = ways_of(pieces);
        const axis::Pieces carriers(pieces);
        const axis::Supported supported((neighbours_.filled & Neighbours::lower_side) != 0);
        const axis::FilledBeside filled_beside(std::popcount(neighbours_.filled & Neighbours::left_and_right));
        const axis::AtWall at_wall(at_wall_);
        visit(cell_tables::pieces_and_sides(carriers, axis::SameSides(neighbours_.same & Neighbours::four_sides)));
        visit(cell_tables::pieces_and_support(carriers, supported, filled_beside));
        visit(cell_tables::ways(ways, most_cells, supported, at_wall));
        visit(cell_tables::same_neighbours(axis::SameNeighbours(neighbours_.same)));
        visit(cell_tables::filled_neighbours(axis::FilledNeighbours(neighbours_.filled), at_wall));
        visit(cell_tables::row_support(axis::RowCells(row_cells_), axis::RowSupports(row_supported_)));
    }

    /// Visits the network's inputs for the cell in this role. The cell may be empty, or just over the top of the
    /// picture.
    template <class Visitor>
    void for_each_feature_in(Role role, const Visitor& visit) const {
        using namespace network_tables;
        const Pieces own(pieces_at(at_));
        if (role == Role::over) {
            visit(over_pieces(own));
            visit(over_color(SameSides(neighbours_.same & Neighbours::four_sides)));
            return;
        }
        const IsAhead is_ahead(role == Role::ahead);
        const auto [all_ways, most_cells] = ways_of(pieces_at(at_));
        visit(ways(is_ahead, all_ways, most_cells));
        for (const Tetromino type : all_tetrominoes) {
            if ((own.value & only(type)) == 0) continue;
            visit(piece_ways(is_ahead, Type(number_of(type) - 1), FewWays(ways_[type]), MostCells(most_cells_[type])));
        }
        if (role == Role::own) {
            visit(own_pieces(own));
            visit(own_color(SameNeighbours(neighbours_.same)));
            return;
        }
        visit(ahead_pieces(own));
        visit(ahead_color(SameNeighbours(neighbours_.same)));
        visit(ahead_outline(FilledNeighbours(neighbours_.filled)));
        visit(ahead_support(RowCells(row_cells_), RowSupports(row_supported_)));
        visit(beyond_pieces(Pieces(pieces_at(at_ + Point{0, 1}))));
        visit(ahead_rows(RowsAhead(target_.rows() - at_.y), headroom_of(target_), FreeColors(target_.free_colors)));
    }

    /// The pieces that the cell is expected to cost.
    [[nodiscard]] float cost(const Weights& weights, PieceSet pieces) const;

private:
    void count_ways(const Target& target, Point at);
    [[nodiscard]] std::pair<axis::Ways, axis::MostCells> ways_of(PieceSet pieces) const;
    [[nodiscard]] PieceSet pieces_at(Point at) const {
        return target_.color_at(at) == 0 ? 0 : target_.cells[at].pieces;
    }

    const Target& target_;
    Point at_;
    Neighbours neighbours_;
    bool at_wall_ = false;
    int row_cells_ = 0;
    int row_supported_ = 0;
    PerTetromino<int> ways_;        ///< How many placements paint the cell with their lowest row.
    PerTetromino<int> most_cells_;  ///< The most cells that one placement paints, this one among them.
};

}  // namespace tetris::paint
