#pragma once

#include "draw/canvas.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// How far the edges of a block go towards white and black, in percent.
struct Relief {
    int light = 0;
    int shade = 0;
};

inline constexpr Relief play_relief{34, 26};
/// Faint, so that a picture reads as a whole and near-white scaffolding fades away.
inline constexpr Relief art_relief{16, 9};

/// The surface of a block. Settings keep its number.
enum class Finish : std::uint8_t { jewel, plain, neon };

struct BlockStyle {
    Palette palette;
    Relief relief = play_relief;
    bool marks = false;
    Finish finish = Finish::plain;
};

/// A block among others that are about `size` pixels a side, but not a whole number. Only what is `visible` is drawn.
void draw_block_in(Canvas& canvas, Rect place, int size, Color color, Relief relief, Rect visible);

/// A grid of cells at some place on a canvas. The window and the exports both draw their blocks with it.
class FieldView {
public:
    /// In the middle of `area`, with cells as large as fit, up to `most_cell_size`.
    FieldView(Canvas& canvas, Rect area, int columns, int rows, int most_cell_size, const BlockStyle& style);

    [[nodiscard]] Rect rect() const { return rect_; }
    [[nodiscard]] int cell_size() const { return cell_; }
    [[nodiscard]] Rect cell_rect(Point cell) const {
        return {rect_.x + (cell.x - first_column_) * cell_, rect_.bottom() - (cell.y + 1) * cell_, cell_, cell_};
    }
    [[nodiscard]] Rect row_rect(int y) const { return {rect_.x, cell_rect({0, y}).y, rect_.w, cell_}; }

    /// The same view, with this column of a field at its left edge.
    [[nodiscard]] FieldView from_column(int first) const {
        FieldView view = *this;
        view.first_column_ = first;
        return view;
    }

    /// The same view, moved up the screen.
    [[nodiscard]] FieldView raised(int pixels) const {
        FieldView view = *this;
        view.rect_.y -= pixels;
        return view;
    }
    [[nodiscard]] Color color_of(const Block& block) const { return block.color(style_.palette); }

    /// Cells outside the view are left out.
    void draw_block(Point cell, const Block& block) const;
    void draw_field(const Playfield& field) const;
    void draw_picture(const Picture& picture) const;
    void draw_cells(const Cells& cells, const Block& block) const;
    /// An outline, `boldness` times as thick as usual.
    void draw_ghost(const Cells& cells, Color color, int boldness = 1) const;
    /// One cell's part of that outline.
    void draw_ghost_cell(const Cells& cells, Point cell, Color color, int boldness = 1) const;

private:
    Canvas& canvas_;
    BlockStyle style_;
    int rows_;
    int cell_;
    Rect rect_;
    int first_column_ = 0;
};

/// A picture that is yet to be built, as a hint on a well of this colour.
void draw_faintly(Canvas& canvas, const FieldView& view, const Picture& picture, Color well);

/// In the middle of `area` and never outside it: a picture with more cells than that has pixels is thinned out.
void draw_picture_within(Canvas& canvas, Rect area, const Picture& picture, int most_cell_size, Relief relief);

/// Draws over a field that still has its full `rows`. As `progress` goes from 0 to 1 they are seen complete, flash,
/// and go from the middle outwards, which leaves the `background`.
void draw_clearing(Canvas& canvas, const FieldView& view, RowSet rows, double progress, Color background);

/// The progress at which the flash begins.
inline constexpr double flash_start = 0.3;

}  // namespace tetris
