#include "art/well.hpp"

#include <algorithm>

#include "core/range.hpp"
#include "tetris/core/error.hpp"
#include "tetris/core/rotation_system.hpp"
#include "words/catalogue.hpp"

namespace tetris {

Well::Well(const Script& script) : width_(script.well_width.value_or(0)) {
    if (!Range{1, max_well_side}.contains(width_)) throw Error(tr("a well is 1 to {0} cells wide", max_well_side));
    drops_.reserve(script.entries.size());
    try {
        for (const Entry& entry : script.entries) drop(entry);
    } catch (const Error& error) {
        throw Error(tr("entry {0}: {1}", drops_.size() + 1, error.what()));
    }
}

int Well::column_height(int x) const {
    int height = static_cast<int>(standing_.size());
    while (height > 0 && rows_[standing_[height - 1]].filled_by[x] == never) --height;
    return height;
}

void Well::drop(const Entry& entry) {
    if (!entry.is_hard_drop()) throw Error(tr("a well takes only hard drops, so y must be 1, not {0}", entry.y));
    // As on a field, 4 is a whole turn.
    if (!Range{0, 4}.contains(entry.direction)) throw Error(tr("no piece reaches direction {0}", entry.direction));
    Piece piece{entry.type, entry.direction % 4, {std::clamp(entry.x, -1, width_), 0}};
    int rise = -max_well_side;
    for (const Point cell : contest_rotation().cells(piece)) {
        if (cell.x < 0 || cell.x >= width_) {
            throw Error(tr("at x {0} the piece is outside a well that is {1} wide", entry.x, width_));
        }
        rise = std::max(rise, column_height(cell.x) - cell.y);
    }
    piece = piece.moved(0, rise);

    const int index = static_cast<int>(drops_.size());
    const Cells cells = contest_rotation().cells(piece);
    const int top = std::ranges::max(cells, {}, &Point::y).y;
    if (top >= max_well_side) throw Error(tr("the stack grows past the limit of {0} rows", max_well_side));
    while (std::ssize(standing_) <= top) {
        standing_.push_back(static_cast<int>(rows_.size()));
        rows_.push_back({std::vector<int>(width_, never), index});
    }
    const int top_row = standing_[top];
    for (const Point cell : cells) {
        Row& row = rows_[standing_[cell.y]];
        row.filled_by[cell.x] = index;
        if (std::ranges::find(row.filled_by, never) == row.filled_by.end()) row.cleared_by = index;
    }
    const auto lines = std::erase_if(standing_, [&](int row) { return rows_[row].cleared_by == index; });
    drops_.push_back({piece, top_row, static_cast<int>(lines), static_cast<int>(standing_.size())});
}

Grid<std::optional<Block>> Well::blocks_after(int entries, const Script& script) const {
    Grid<std::optional<Block>> blocks(width_, height_after(entries));
    int y = 0;
    for (const Row& row : rows_) {
        if (row.begun_by >= entries) break;
        if (row.cleared_by < entries) continue;
        for (int x = 0; x < width_; ++x) {
            if (row.filled_by[x] < entries) blocks[{x, y}] = script.entries[row.filled_by[x]].block();
        }
        ++y;
    }
    return blocks;
}

}  // namespace tetris
