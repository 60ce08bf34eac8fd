#pragma once

#include <span>
#include <string_view>

#include "draw/field_view.hpp"
#include "draw/frame.hpp"

namespace tetris {

class Scenery;

/// The player's taste in how a field is shown. Sizes are in pixels, before zooming.
struct Look {
    int cell_size = 30;
    int preview_cell_size = 20;
    bool ghost = true;
    bool piece_marks = false;
    bool reduced_motion = false;
    bool skill_figures = true;
    Finish finish = Finish::plain;
    const Scenery* scenery = nullptr;  ///< What stands behind the game, if anything does.
};

/// A field in the middle, and a column on each side of it.
struct Stage {
    Rect left;
    FieldView field;
    Rect right;
};

/// The columns start level with the top of the well, which is `rows_above` lower than the top of the view.
Stage make_stage(Frame& frame, Rect area, const Look& look, Point size, int rows_above, const BlockStyle& style);

/// The backdrop of the lowest `rows` of a field, with a border and, if asked for, faint lines between the cells.
void draw_well(Frame& frame, const FieldView& field, int rows, Color color, bool lines,
               std::optional<Color> border = std::nullopt, const Scenery* scenery = nullptr);

/// A picture on its own background, under its title, as large as fits in `area`.
void draw_framed_picture(Frame& frame, Rect area, std::string_view title, const Picture& picture, Color background);

/// A piece lying flat in the middle of `slot`.
void draw_lone_piece(Canvas& canvas, Rect slot, const Block& piece, int cell_size, const BlockStyle& style);

/// A titled box of pieces, such as HOLD or NEXT, cut from the top of `column`. It has room for `slots` of them.
void draw_piece_box(Frame& frame, Rect& column, std::string_view title, std::span<const Block> pieces, int slots,
                    int cell_size, const BlockStyle& style, std::optional<Color> backdrop = std::nullopt);

}  // namespace tetris
