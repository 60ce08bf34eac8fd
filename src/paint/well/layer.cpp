#include "paint/well/layer.hpp"

#include <algorithm>
#include <utility>

#include "core/contest_shapes.hpp"

namespace tetris::paint::well {
namespace {

Shape shape_of(Tetromino type, int direction) {
    Shape shape{type, direction, 0, contest_shapes[type][direction]};
    std::ranges::sort(shape.cells, {}, [](Point cell) { return std::pair(cell.x, cell.y); });
    const Point anchor = shape.cells[0];
    shape.pivot_x = -anchor.x;
    for (Point& cell : shape.cells) {
        cell = {cell.x - anchor.x, cell.y - anchor.y};
        if (shape.count[cell.x]++ == 0) shape.bottom[shape.width++] = cell.y;
    }
    return shape;
}

Site site_of(const Progress& progress, Point at, bool is_top_row) {
    if (at.y < 0) return {Need::filled};
    if (at.y >= progress.target.height() || !progress.target[at]) return {Need::blank};
    if (!progress.unpainted[at]) return {Need::filled, progress.target[at]};
    const bool can_wait = is_top_row && progress.target[at + Point{0, -1}];
    return {can_wait ? Need::optional : Need::required, progress.target[at]};
}

/// Puts pieces in an order in which they can be dropped. There always is one: no tetromino has a gap within a column,
/// so pieces cannot lie over each other in a circle.
class Stacker {
public:
    Stacker(const Tiling& tiling, int width, int height) : waiting_(width, height) {
        for (const Placement& piece : tiling) mark(piece, &piece);
        for (const Placement& piece : tiling) {
            if (waiting_[piece.anchor] != nullptr) drop(piece);
        }
    }

    Tiling drops;

private:
    void mark(const Placement& piece, const Placement* value) {
        for (const Point cell : piece.shape->cells) waiting_[piece.anchor + cell] = value;
    }

    void drop(const Placement& piece) {
        mark(piece, nullptr);
        for (int column = 0; column < piece.shape->width; ++column) {
            const Point lowest = piece.anchor + Point{column, piece.shape->bottom[column]};
            for (int y = 0; y < lowest.y; ++y) {
                if (const Placement* under = waiting_[{lowest.x, y}]) drop(*under);
            }
        }
        drops.push_back(piece);
    }

    Grid<const Placement*> waiting_;
};

}  // namespace

std::span<const Shape> all_shapes() {
    static const std::vector<Shape> shapes = [] {
        std::vector<Shape> all;
        for (const Tetromino type : all_tetrominoes) {
            for (int turns = 0; turns < distinct_directions[type]; ++turns) all.push_back(shape_of(type, turns));
        }
        return all;
    }();
    return shapes;
}

Layer::Layer(const Progress& progress, LayerPlan plan)
    : plan_(plan),
      first_row_(progress.row),
      sites_(progress.target.width(), 1 + plan.below + plan.scaffold + plan.above, {Need::required}) {
    for (int y = 0; y < height(); ++y) {
        const std::optional<int> row = picture_row(y);
        for (int x = 0; row && x < width(); ++x) sites_[{x, y}] = site_of(progress, {x, *row}, y == height() - 1);
    }
}

std::optional<int> Layer::picture_row(int y) const {
    if (y < first_scaffold_row()) return first_row_ + y - 1;
    if (y < first_scaffold_row() + plan_.scaffold) return std::nullopt;
    return first_row_ + y - 1 - plan_.scaffold;
}

std::optional<Tiling> Layer::in_drop_order(const Tiling& tiling) const {
    Tiling drops = Stacker(tiling, width(), height()).drops;
    if (!all_come_to_rest(drops)) return std::nullopt;
    return drops;
}

bool Layer::all_come_to_rest(const Tiling& drops) const {
    std::vector<int> cells_in_row(height());
    const auto rests = [&](Point cell) {
        --cell.y;
        // Only scaffold is ever full.
        while (cells_in_row[cell.y] == width()) --cell.y;
        return sites_[cell].need != Need::blank;
    };
    for (const auto& [shape, anchor] : drops) {
        bool is_held = false;
        for (int column = 0; column < shape->width; ++column) {
            is_held = is_held || rests(anchor + Point{column, shape->bottom[column]});
        }
        if (!is_held) return false;
        for (const Point cell : shape->cells) ++cells_in_row[anchor.y + cell.y];
    }
    return true;
}

}  // namespace tetris::paint::well
