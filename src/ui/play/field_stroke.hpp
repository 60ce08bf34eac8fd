#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "game/garbage.hpp"
#include "tetris/core/playfield.hpp"

namespace tetris::ui {

/// One drag of the mouse over a field. It fills cells with garbage, or empties them.
class FieldStroke {
public:
    FieldStroke(Playfield field, int visible_rows, Point start, bool erases)
        : field_(std::move(field)), visible_rows_(visible_rows), last_(start), erases_(erases) {}

    /// In a line from where it last was.
    void move_to(Point end) {
        const int steps = std::max({1, std::abs(end.x - last_.x), std::abs(end.y - last_.y)});
        for (int i = 1; i <= steps; ++i)
            touch(last_ + Point{(end.x - last_.x) * i / steps, (end.y - last_.y) * i / steps});
        last_ = end;
    }
    [[nodiscard]] const Playfield& field() const { return field_; }

private:
    void touch(Point cell) {
        const Stack& stack = field_.stack();
        if (!field_.blocks().contains(cell) || cell.y >= visible_rows_ || stack.filled(cell) != erases_) return;
        if (erases_) {
            Playfield erased(stack.width(), stack.rows());
            field_.blocks().for_each([&](Point at, const std::optional<Block>& block) {
                if (block && at != cell) erased.fill(at, *block);
            });
            field_ = std::move(erased);
        } else if (std::popcount(stack.row(cell.y)) + 1 < stack.width()) {
            // A row keeps its last gap, since only a piece can clear it.
            field_.fill(cell, garbage_block);
        }
    }

    Playfield field_;
    int visible_rows_;
    Point last_;
    bool erases_;
};

}  // namespace tetris::ui
