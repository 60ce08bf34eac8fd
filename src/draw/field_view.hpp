#pragma once

#include "art/block_look.hpp"
#include "draw/frame.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

struct BlockStyle {
    Palette palette;
    Relief relief = play_relief;
    bool marks = false;
};

/// A grid of cells at some place on the screen.
class FieldView {
public:
    /// In the middle of `area`, with cells as large as fit, up to `most_cell_size`.
    FieldView(Frame& frame, Rect area, int columns, int rows, int most_cell_size, const BlockStyle& style);

    [[nodiscard]] Rect rect() const { return rect_; }
    [[nodiscard]] int cell_size() const { return cell_; }
    [[nodiscard]] Rect cell_rect(Point cell) const {
        return {rect_.x + cell.x * cell_, rect_.bottom() - (cell.y + 1) * cell_, cell_, cell_};
    }
    [[nodiscard]] Rect row_rect(int y) const { return {rect_.x, cell_rect({0, y}).y, rect_.w, cell_}; }

    /// The backdrop of the lowest `rows`, with a border and, if asked for, faint lines between the cells.
    void draw_well(int rows, Color color, bool lines) const;
    /// Cells outside the view are left out.
    void draw_block(Point cell, const Block& block) const;
    void draw_field(const Playfield& field) const;
    void draw_picture(const Picture& picture) const;
    void draw_cells(const Cells& cells, const Block& block) const;
    void draw_ghost(const Cells& cells, Color color) const;

private:
    Frame& frame_;
    BlockStyle style_;
    int rows_;
    int cell_;
    Rect rect_;
};

}  // namespace tetris
