#include "paint/search/cell_features.hpp"

#include "paint/search/shapes.hpp"

namespace tetris::paint {

CellFeatures::CellFeatures(const Target& target, Point at) : at_wall_(at.x == 0 || at.x == row_bits - 1) {
    const auto is_solid = [&](Point cell) { return cell.y < 0 || target.color_at(cell) != 0; };
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        if (target.color_at(at + neighbours[i]) == target.color_at(at)) same_ |= Bits{1} << i;
        if (is_solid(at + neighbours[i])) filled_ |= Bits{1} << i;
    }
    for (int x = 0; x < row_bits; ++x) {
        if (!is_solid({x, at.y})) continue;
        ++row_cells_;
        if (is_solid({x, at.y - 1})) ++row_supported_;
    }
    count_ways(target, at);
}

void CellFeatures::count_ways(const Target& target, Point at) {
    for (const Shape& shape : shapes) {
        for (const int own : shape.offsets) {
            const Point corner{at.x - own % row_bits, at.y - own / row_bits};
            if (corner.x < 0 || bit_at(shape.places, corner.x) == 0) continue;
            // The piece can paint the rows under its first cell of another colour.
            int rows = 4;
            for (const int offset : shape.offsets) {
                const Point cell = corner + Point{offset % row_bits, offset / row_bits};
                if (target.color_at(cell) != target.color_at(at)) rows = std::min(rows, offset / row_bits);
            }
            if (own / row_bits >= rows) continue;
            if (own < row_bits) ++ways_[shape.type];
            most_cells_[shape.type] = std::max(most_cells_[shape.type], std::popcount(shape.cells & rows_below(rows)));
        }
    }
}

float CellFeatures::cost(const Weights& weights, PieceSet pieces) const {
    float sum = 0;
    for_each_feature(pieces, [&](int feature) { sum += weights.full[feature]; });
    return sum;
}

}  // namespace tetris::paint
