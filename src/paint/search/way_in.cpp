#include "paint/search/way_in.hpp"

#include "tetris/game/rules.hpp"

namespace tetris::paint {
namespace {

/// The cells of the top four rows that each shape passes through on its way to each column.
struct Paths {
    std::array<std::array<Bits, row_bits>, shapes.size()> cells{};
    /// The columns, as a row, that a modern piece crosses. It turns once it is over its place.
    std::array<std::array<Bits, row_bits>, shapes.size()> modern_columns{};
    /// The cells that stop a modern piece from coming down a row as it appears.
    PerTetromino<Bits> under_new_piece;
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
            paths.modern_columns[i][x] = (Bits{2} << right) - (Bits{1} << left);
        }
    }
    for (const Tetromino type : all_tetrominoes) {
        for (const Point cell : srs_rotation().cells(modern_rules().spawn(type).moved(0, -1))) {
            paths.under_new_piece[type] |= in_row(Bits{1} << cell.x, cell.y - art_picture_rows) & rows_below(2);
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
    const auto index = static_cast<std::size_t>(&shape - shapes.data());
    Bits path = paths.cells[index][place % row_bits];
    if (is_modern_) {
        const int row = (paths.under_new_piece[shape.type] & top_) == 0 ? 1 : 2;
        const Bits columns = paths.modern_columns[index][place % row_bits];
        path |= in_row(columns, row) | in_row(columns, row + 1);
    }
    return base_ + place / row_bits + shape.pivot.y <= paths.pivot_y && (path & top_) == 0;
}

}  // namespace tetris::paint
