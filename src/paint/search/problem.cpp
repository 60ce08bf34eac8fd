#include "paint/search/problem.hpp"

namespace tetris::paint {
namespace {

/// A row of the picture as row 0 of a view. Past the top of the picture nothing is allowed.
PictureView kept_row(const Target& target, int y) {
    PictureView row{.kept_rows = whole_row};
    for (int x = 0; x < row_bits; ++x) {
        const int color = target.color_at({x, y});
        if (color == 0) continue;
        const Bits bit = Bits{1} << x;
        row.wanted |= bit;
        if (target.color_at({x - 1, y}) == color) row.same_as_left |= bit;
        if (target.color_at({x, y + 1}) == color) row.same_as_above |= bit;
        for (const Tetromino type : all_tetrominoes) {
            if ((target.cells[{x, y}].pieces & only(type)) != 0) row.allowed[type] |= bit;
        }
    }
    assert(row.wanted != whole_row && "a full row would clear");
    assert((row.wanted != 0 || y >= target.rows()) && "nothing can lie over an empty row");
    return row;
}

}  // namespace

Problem::Problem(Target target) : target_(std::move(target)) {
    assert(target_.cells.width() == row_bits);
    std::vector<PictureView> rows;
    rows.reserve(target_.rows() + window_rows);
    for (int y = 0; y < target_.rows() + window_rows; ++y) rows.push_back(kept_row(target_, y));

    views_.reserve(static_cast<std::size_t>(target_.rows() + 1) << window_rows);
    for (int base = 0; base <= target_.rows(); ++base) {
        for (Bits kept = 0; kept < 1U << window_rows; ++kept) {
            PictureView& view = views_.emplace_back();
            for (int y = 0, next = base; y < window_rows; ++y) {
                if (bit_at(kept, y) == 0) continue;
                const PictureView& row = rows[next++];
                view.kept_rows |= in_row(whole_row, y);
                view.wanted |= in_row(row.wanted, y);
                view.same_as_left |= in_row(row.same_as_left, y);
                if (bit_at(kept, y + 1) != 0) view.same_as_above |= in_row(row.same_as_above, y);
                for (const Tetromino type : all_tetrominoes) view.allowed[type] |= in_row(row.allowed[type], y);
            }
            for (Bits& allowed : view.allowed.values) allowed |= whole_window & ~view.kept_rows;
        }
    }
}

}  // namespace tetris::paint
