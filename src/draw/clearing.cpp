#include "draw/clearing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tetris {

void draw_clearing(Canvas& canvas, const FieldView& view, RowSet rows, double progress, Color background) {
    constexpr double wipe_start = 0.55;
    constexpr double wipe_end = 0.9;
    if (progress < flash_start) return;
    // White alone would not show on the light fields that most art has.
    constexpr Color glow = rgb(0xFFC820);
    const double wiped = std::clamp((progress - wipe_start) / (wipe_end - wipe_start), 0.0, 1.0);
    const int cell = view.cell_size();
    const int gap = std::min(view.rect().w, 2 * cell * static_cast<int>(std::ceil(wiped * view.rect().w / cell / 2)));
    for (; rows != 0; rows &= rows - 1) {
        const Rect row = view.row_rect(std::countr_zero(rows));
        if (row.y < view.rect().y) continue;
        canvas.fill(row, glow);
        if (cell >= 4) canvas.fill(row.inset(0, cell / 4), rgb(0xFFFFFF));
        canvas.fill(row.centred(gap, row.h), background);
    }
}

}  // namespace tetris
