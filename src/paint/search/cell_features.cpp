#include "paint/search/cell_features.hpp"

#include "paint/search/shapes.hpp"

namespace tetris::paint {
namespace {

bool is_solid(const Target& target, Point cell) { return cell.y < 0 || target.color_at(cell) != 0; }

}  // namespace

Neighbours::Neighbours(const Target& target, Point at) {
    constexpr std::array<Point, 8> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        if (target.color_at(at + offsets[i]) == target.color_at(at)) same |= Bits{1} << i;
        if (is_solid(target, at + offsets[i])) filled |= Bits{1} << i;
    }
}

CellFeatures::CellFeatures(const Target& target, Point at)
    : target_(target), at_(at), neighbours_(target, at), at_wall_(at.x == 0 || at.x == row_bits - 1) {
    for (int x = 0; x < row_bits; ++x) {
        if (!is_solid(target, {x, at.y})) continue;
        ++row_cells_;
        if (is_solid(target, {x, at.y - 1})) ++row_supported_;
    }
    if (target.color_at(at) != 0) count_ways(target, at);
}

void CellFeatures::count_ways(const Target& target, Point at) {
    // A piece reaches at most three rows each way.
    constexpr int reach = 3;
    std::array<Bits, 2 * reach + 1> other_colors{};
    for (int y = 0; y < std::ssize(other_colors); ++y) {
        for (int x = std::max(0, at.x - reach); x <= std::min(row_bits - 1, at.x + reach); ++x) {
            if (target.color_at({x, at.y - reach + y}) != target.color_at(at)) other_colors[y] |= Bits{1} << x;
        }
    }
    // The cell may be in any of a piece's four rows. For each case, these are the cells of other colours, with the
    // piece's lowest row as row 0.
    std::array<Bits, reach + 1> in_the_way{};
    for (int own_row = 0; own_row <= reach; ++own_row) {
        for (int y = 0; y <= reach; ++y) in_the_way[own_row] |= in_row(other_colors[reach - own_row + y], y);
    }
    for (const Shape& shape : shapes) {
        for (const int own : shape.offsets) {
            const int left = at.x - own % row_bits;
            if (left < 0 || bit_at(shape.places, left) == 0) continue;
            // The piece can paint the rows under its first cell of another colour.
            const int rows = std::countr_zero(shape.cells << left & in_the_way[own / row_bits]) / row_bits;
            if (own / row_bits >= rows) continue;
            if (own < row_bits) ++ways_[shape.type];
            most_cells_[shape.type] = std::max(most_cells_[shape.type], std::popcount(shape.cells & rows_below(rows)));
        }
    }
}

std::pair<axis::Ways, axis::MostCells> CellFeatures::ways_of(PieceSet pieces) const {
    int ways = 0;
    int most_cells = 0;
    for (const Tetromino type : all_tetrominoes) {
        if ((pieces & only(type)) == 0) continue;
        ways += ways_[type];
        most_cells = std::max(most_cells, most_cells_[type]);
    }
    return {axis::Ways(ways), axis::MostCells(most_cells)};
}

float CellFeatures::cost(const Weights& weights, PieceSet pieces) const {
    float sum = 0;
    for_each_feature(pieces, [&](int feature) { sum += weights.cells[feature]; });
    return sum;
}

}  // namespace tetris::paint
