#include "io/fumen/sheet.hpp"

#include <algorithm>

#include "tetris/core/rotation_system.hpp"

namespace tetris::fumen {
namespace {

/// From the place that is written to the cell that the piece turns about, for each number of clockwise turns.
Point centre_shift(Tetromino type, int turns) {
    using Shifts = std::array<Point, 4>;
    switch (type) {
        case Tetromino::O: return Shifts{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[turns];
        case Tetromino::I: return Shifts{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[turns];
        case Tetromino::S: return Shifts{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[turns];
        case Tetromino::Z: return Shifts{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[turns];
        default: return {};
    }
}

}  // namespace

int code_of(Tetromino type) { return static_cast<int>(std::ranges::find(piece_order, type) - piece_order.begin()) + 1; }

Cells cells_of(Tetromino type, int rotation, Point place) {
    const int turns = (6 - rotation) % 4;
    Cells cells = srs_rotation().cells({type});
    for (Point& cell : cells) {
        for (int i = 0; i < turns; ++i) cell = {cell.y, -cell.x};
        cell = cell + place + centre_shift(type, turns);
    }
    return cells;
}

void lock(std::span<int> sheet, const std::optional<FumenPiece>& piece, int flags) {
    const int rows = static_cast<int>(sheet.size()) / fumen_width - 1;
    const auto row = [&](int y) { return sheet.subspan(index_of({0, y}, rows), fumen_width); };
    if (piece) {
        for (const Point cell : piece->cells) sheet[index_of(cell, rows)] = code_of(piece->type);
    }
    for (int y = rows - 1; y >= 0; --y) {
        if (std::ranges::count(row(y), 0) > 0) continue;
        std::shift_right(sheet.begin(), sheet.begin() + index_of({0, y - 1}, rows), fumen_width);
        std::ranges::fill(row(rows - 1), 0);
    }
    if ((flags & rises) != 0) {
        std::shift_left(sheet.begin(), sheet.end(), fumen_width);
        std::ranges::fill(row(-1), 0);
    }
    for (int y = 0; (flags & mirrors) != 0 && y < rows; ++y) std::ranges::reverse(row(y));
}

}  // namespace tetris::fumen
