#include "tetris/core/playfield.hpp"

#include <algorithm>
#include <cassert>

#include "tetris/core/error.hpp"

namespace tetris {
namespace {

bool contains(RowSet rows, int y) { return (rows >> y & 1U) != 0; }

}  // namespace

Stack::Stack(int width, int rows) : width_(width), rows_(rows) {
    if (width < 1 || width > max_width || rows < 1 || rows > max_rows) {
        // Not a phrase: readers check sizes first, so only a programmer meets this.
        throw Error("a field has 1 to 32 columns and 1 to 60 rows");
    }
}

int Stack::drop_distance(const Cells& cells) const {
    int distance = rows_;
    for (const Point cell : cells) {
        int y = std::min(cell.y, height_);
        while (y > 0 && (bits_[y - 1] >> cell.x & 1U) == 0) --y;
        distance = std::min(distance, cell.y - y);
    }
    return distance;
}

void Stack::fill(Point at) {
    assert(!filled(at));
    bits_[at.y] |= Row{1} << at.x;
    height_ = std::max(height_, at.y + 1);
}

RowSet Stack::lock(const Cells& cells) {
    RowSet cleared = 0;
    for (const Point cell : cells) {
        fill(cell);
        if (bits_[cell.y] == full_row()) cleared |= RowSet{1} << cell.y;
    }
    if (cleared == 0) return 0;

    int kept = 0;
    for (int y = 0; y < height_; ++y) {
        if (!contains(cleared, y)) bits_[kept++] = bits_[y];
    }
    std::fill(bits_.begin() + kept, bits_.begin() + height_, 0);
    while (kept > 0 && bits_[kept - 1] == 0) --kept;
    height_ = kept;
    return cleared;
}

void Playfield::fill(Point at, Block block) {
    if (!stack_.filled(at)) stack_.fill(at);
    blocks_[at] = block;
}

RowSet Playfield::lock(const Cells& cells, Block block) {
    int height = stack_.height();
    for (const Point cell : cells) {
        blocks_[cell] = block;
        height = std::max(height, cell.y + 1);
    }
    const RowSet cleared = stack_.lock(cells);
    if (cleared == 0) return 0;

    int kept = 0;
    for (int y = 0; y < height; ++y) {
        if (contains(cleared, y)) continue;
        if (kept != y) std::ranges::copy(blocks_.row(y), blocks_.row(kept).begin());
        ++kept;
    }
    for (int y = kept; y < height; ++y) std::ranges::fill(blocks_.row(y), std::nullopt);
    return cleared;
}

}  // namespace tetris
