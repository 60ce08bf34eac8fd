#include "draw/stage.hpp"

#include <algorithm>

#include "draw/scenery.hpp"
#include "tetris/core/rotation_system.hpp"

namespace tetris {

Stage make_stage(Frame& frame, Rect area, const Look& look, Point size, int rows_above, const BlockStyle& style) {
    const int width = frame.px(frame.is_upright() ? 68 : std::max(150, 5 * look.preview_cell_size));
    const int gap = frame.px(frame.is_upright() ? 10 : 28);
    const int margin = frame.is_upright() ? frame.px(4) : 0;
    const FieldView field(frame.canvas(), area.inset(width + gap + margin, frame.px(frame.is_upright() ? 6 : 14)),
                          size.x, size.y + rows_above, frame.px(look.cell_size), style);
    // A low field still needs columns high enough for all the figures.
    const int top = std::min(field.rect().y + rows_above * field.cell_size(),
                             frame.is_upright() ? std::max(area.y, area.bottom() - frame.px(380))
                                                : std::max(area.y, area.bottom() - frame.px(610)));
    const int height = area.bottom() - top;
    return {
        {field.rect().x - gap - width, top, width, height}, field, {field.rect().right() + gap, top, width, height}};
}

void draw_well(Frame& frame, const FieldView& field, int rows, Color color, bool lines, std::optional<Color> border,
               const Scenery* scenery) {
    const int cell = field.cell_size();
    const Rect well = field.rect().cut_bottom(rows * cell);
    frame.rounded(well.inset(-std::min(frame.px(4), (cell + 2) / 3)), border.value_or(frame.theme().raised), 5);
    frame.fill(well, color);
    if (scenery != nullptr) scenery->draw_through(frame, well, color);
    if (!lines || cell < 6) return;
    const Color line = mix(color, rgb(0x8890A0), 11);
    for (int x = well.x + cell; x < well.right(); x += cell) frame.fill({x, well.y, 1, well.h}, line);
    for (int y = well.y + cell; y < well.bottom(); y += cell) frame.fill({well.x, y, well.w, 1}, line);
}

void draw_framed_picture(Frame& frame, Rect area, std::string_view title, const Picture& picture, Color background) {
    const int title_height = frame.px(frame.is_upright() ? 28 : 44);
    area = area.inset(frame.px(8));
    // With a margin of one cell all round.
    const Point cells{picture.width() + 2, picture.height() + 2};
    const int cell = std::max(1, std::min({frame.px(30), area.w / cells.x, (area.h - title_height) / cells.y}));
    Rect place = area.centred(area.w, cell * cells.y + title_height);
    frame.text(place.cut_top(title_height), title, {frame.is_upright() ? 16 : 24, frame.theme().text, Align::centre});
    frame.rounded(place.centred(cell * cells.x, place.h), background, 10);
    draw_picture_within(frame.canvas(), place, picture, cell, art_relief);
}

void draw_lone_piece(Canvas& canvas, Rect slot, const Block& piece, int cell_size, const BlockStyle& style) {
    // Lying flat, whatever the rotation system, so that a slot need be only two cells high.
    const Cells cells = srs_rotation().cells({piece.type, 0, {piece.type == Tetromino::O ? 0 : 1, 0}});
    const Point size{std::ranges::max(cells, {}, &Point::x).x + 1, std::ranges::max(cells, {}, &Point::y).y + 1};
    FieldView(canvas, slot, size.x, size.y, cell_size, style).draw_cells(cells, piece);
}

void draw_piece_box(Frame& frame, Rect& column, std::string_view title, std::span<const Block> pieces, int slots,
                    int cell_size, const BlockStyle& style, std::optional<Color> backdrop) {
    frame.text(column.cut_top(frame.px(18)), title, {13, frame.theme().muted});
    column.cut_top(frame.px(4));
    const int padding = frame.px(frame.is_upright() ? 4 : 8);
    cell_size =
        std::max(1, std::min({cell_size, (column.w - 2 * padding) / 4, (column.h - 2 * padding) / (3 * slots)}));
    Rect box = column.cut_top(3 * cell_size * slots + 2 * padding);
    column.cut_top(frame.px(20));
    frame.rounded(box, backdrop.value_or(frame.theme().panel));
    box.cut_top(padding);
    for (const Block& piece : pieces)
        draw_lone_piece(frame.canvas(), box.cut_top(3 * cell_size), piece, cell_size, style);
}

}  // namespace tetris
