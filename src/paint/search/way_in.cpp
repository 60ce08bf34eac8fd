#include "paint/search/way_in.hpp"

#include "tetris/game/rules.hpp"

namespace tetris::paint {
namespace {

/// The cells of the top four rows that each shape passes through on its way to each column.
struct Paths {
    std::array<std::array<Bits, row_bits>, shapes.size()> cells{};
    /// Those, and all that a modern piece may need. It comes in a row lower, and turns once it is over its place.
    std::array<std::array<Bits, row_bits>, shapes.size()> modern_cells{};
    int pivot_y = 0;
};

Paths find_paths() {
    const Rules rules = contest_rules(1);
    Paths paths{.pivot_y = rules.spawn(Tetromino::I).pivot.y};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Shape& shape = shapes[i];
        for (int x = 0; x < row_bits && bit_at(shape.places, x) != 0; ++x) {
            const auto passing = [&](const Piece& piece) {
                for (const Point cell : contest_rotation().cells(piece)) {
                    paths.cells[i][x] |= in_row(Bits{1} << cell.x, cell.y - art_picture_rows);
                }
                return piece;
            };
            Piece piece = passing(rules.spawn(shape.type));
            while (piece.direction != shape.direction) piece = passing(piece.turned(1));
            const int goal = x + shape.pivot.x;
            while (piece.pivot.x != goal) piece = passing(piece.moved(goal < piece.pivot.x ? -1 : 1, 0));

            const int left = std::min(x, 3);
            const int right =
                std::max(x + row_bits - std::popcount(shape.places & whole_row), shape.type == Tetromino::I ? 6 : 5);
            const Bits columns = (Bits{2} << right) - (Bits{1} << left);
            paths.modern_cells[i][x] = paths.cells[i][x] | in_row(columns, 1) | in_row(columns, 2);
        }
    }
    return paths;
}

}  // namespace

WayIn::WayIn(const Problem& problem, const State& state) : base_(state.base), is_modern_(problem.target().is_modern) {
    if (base_ + height_of(state.cells) <= art_picture_rows) return;
    for (int y = art_picture_rows; y < base_; ++y) top_ |= in_row(problem.wanted_in_row(y), y - art_picture_rows);
    top_ |= base_ < art_picture_rows ? below(state.cells, art_picture_rows - base_)
                                     : above(state.cells, base_ - art_picture_rows);
}

bool WayIn::is_clear(const Shape& shape, int place) const {
    static const Paths paths = find_paths();
    const auto& cells = is_modern_ ? paths.modern_cells : paths.cells;
    return base_ + place / row_bits + shape.pivot.y <= paths.pivot_y &&
           (cells[&shape - shapes.data()][place % row_bits] & top_) == 0;
}

}  // namespace tetris::paint
