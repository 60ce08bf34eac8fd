#include "draw/effects.hpp"

#include <algorithm>
#include <bit>

namespace tetris {
namespace {

constexpr Milliseconds flash_time{220};
constexpr Milliseconds trail_time{110};

int percent(Milliseconds part, Milliseconds whole) { return static_cast<int>(100 * part / whole); }

}  // namespace

void Effects::flash_rows(RowSet rows) {
    if (rows == 0) return;
    rows_ = rows;
    flash_left_ = flash_time;
}

void Effects::add_trail(const Cells& landed, int rows_dropped, Color color) {
    landed_ = landed;
    rows_dropped_ = rows_dropped;
    trail_color_ = color;
    trail_left_ = trail_time;
}

void Effects::update(Milliseconds passed) {
    flash_left_ -= std::min(flash_left_, passed);
    trail_left_ -= std::min(trail_left_, passed);
}

void Effects::draw(Frame& frame, const FieldView& view, Color flash) const {
    if (const int left = percent(trail_left_, trail_time); left > 0) {
        constexpr int longest = 6;
        for (const Point cell : landed_) {
            if (std::ranges::find(landed_, cell + Point{0, 1}) != landed_.end()) continue;
            for (int up = 1; up <= std::min(rows_dropped_, longest); ++up) {
                frame.fill(view.cell_rect(cell + Point{0, up}), trail_color_, left * (longest + 1 - up) / 24);
            }
        }
    }
    if (const int left = percent(flash_left_, flash_time); left > 0) {
        for (RowSet rows = rows_; rows != 0; rows &= rows - 1) {
            const Rect row = view.row_rect(std::countr_zero(rows));
            frame.fill(row.centred(row.w, row.h * left / 100), flash, 25 + left / 2);
        }
    }
}

}  // namespace tetris
