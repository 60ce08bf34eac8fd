#include "draw/field_view.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/color_spaces.hpp"
#include "core/grid_geometry.hpp"
#include "game/garbage.hpp"

namespace tetris {
namespace {

/// Three rows of three dots each, top first.
constexpr PerTetromino<std::string_view> mark_patterns{
    {"...###...", "#..#..###", "..#..####", "###.#..#.", "####.####", "....#....", "#.#.#.#.#"}};

/// In pixels. A small block is flat, or it would be all edge.
constexpr int edge_of_block(int size) { return size < 6 ? 0 : std::max(1, size / 12); }

/// The colour of a pixel, counted from the upper left, in a block of `size` pixels lit from there.
constexpr Color block_pixel(Color color, Relief relief, int size, int x, int y) {
    const int edge = edge_of_block(size);
    const int to_light = std::min(x, y);
    const int to_shade = size - 1 - std::max(x, y);
    if (to_shade < edge && to_shade <= to_light) return mix(color, rgb(0x000000), relief.shade);
    return to_light < edge ? mix(color, rgb(0xFFFFFF), relief.light) : color;
}

/// Four cut edges round a face that is lighter at its top, and has a glint there.
Color jewel_pixel(Color color, int size, int x, int y) {
    const int edge = std::max(2, size / 7);
    const int last = size - 1;
    const int inward = std::min({x, y, last - x, last - y});
    if (std::max(x, y) == last) return mix(color, rgb(0x000000), 62);
    if (inward < edge && (inward == y || inward == x)) return mix(color, rgb(0xFFFFFF), inward == y ? 48 : 24);
    if (inward < edge) return mix(color, rgb(0x000000), inward == last - y ? 36 : 20);
    const bool is_glint = std::min(x, y) > edge && std::max(x, y) <= edge + size / 7;
    return mix(mix(color, rgb(0x000000), 12 * y / size), rgb(0xFFFFFF), is_glint ? 55 : 18 * (size - y) / size);
}

/// A bright rim that glows into a dark middle.
Color neon_pixel(Color color, int size, int x, int y) {
    const int inward = std::min({x, y, size - 1 - x, size - 1 - y});
    const int rim = std::max(1, size / 12);
    if (inward == 0) return mix(color, rgb(0x000000), 70);
    if (inward <= rim) return mix(color, rgb(0xFFFFFF), 28);
    return mix(color, rgb(0x000000), std::min(62, 25 + 150 * (inward - rim) / size));
}

Surface block_surface(Color color, const BlockStyle& style, int size, std::string_view mark) {
    Surface surface = make_surface(size, size);
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    const int dot = std::max(1, size / 6);
    const int margin = (size - 3 * dot) / 2;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const bool in_mark = !mark.empty() && std::min(x, y) >= margin && std::max(x, y) < margin + 3 * dot &&
                                 mark[(y - margin) / dot * 3 + (x - margin) / dot] == '#';
            Color pixel = block_pixel(color, style.relief, size, x, y);
            if (style.finish == Finish::jewel) pixel = jewel_pixel(color, size, x, y);
            if (style.finish == Finish::neon) pixel = neon_pixel(color, size, x, y);
            if (in_mark) pixel = mix(color, rgb(style.finish == Finish::neon ? 0xFFFFFF : 0x000000), 65);
            pixel_row(*surface, y)[x] = 0xFF000000U | pixel.hex();
        }
    }
    return surface;
}

}  // namespace

void draw_block_in(Canvas& canvas, Rect place, int size, Color color, Relief relief, Rect visible) {
    if (const int edge = edge_of_block(size); edge > 0) {
        canvas.fill(place.within(visible), mix(color, rgb(0x000000), relief.shade));
        canvas.fill(Rect{place.x, place.y, place.w - edge, place.h - edge}.within(visible),
                    mix(color, rgb(0xFFFFFF), relief.light));
        place = place.inset(edge);
    }
    canvas.fill(place.within(visible), color);
}

FieldView::FieldView(Canvas& canvas, Rect area, int columns, int rows, int most_cell_size, const BlockStyle& style)
    : canvas_(canvas),
      style_(style),
      rows_(rows),
      cell_(std::max(1, std::min({most_cell_size, area.w / std::max(1, columns), area.h / std::max(1, rows)}))),
      rect_(area.centred(columns * cell_, rows * cell_)) {}

void FieldView::draw_block(Point cell, const Block& block) const {
    if (cell.y >= rows_ || cell.x < first_column_ || (cell.x - first_column_) * cell_ >= rect_.w) return;
    const Rect rect = cell_rect(cell);
    const Color color = block.color(style_.palette);
    if (cell_ < 6 || style_.relief.light == 0) {
        canvas_.fill(rect, color);
        return;
    }
    const bool is_marked = style_.marks && block != garbage_block;
    const std::uint64_t key = hash_of({'b', color.hex(), cell_, style_.relief.light, static_cast<int>(style_.finish),
                                       is_marked ? number_of(block.type) : 0});
    const auto make = [&] { return block_surface(color, style_, cell_, is_marked ? mark_patterns[block.type] : ""); };
    canvas_.draw(canvas_.sprite(key, make), {rect.x, rect.y});
}

void FieldView::draw_field(const Playfield& field) const {
    field.blocks().for_each([this](Point at, const std::optional<Block>& block) {
        if (block) draw_block(at, *block);
    });
}

void FieldView::draw_picture(const Picture& picture) const {
    picture.for_each([this](Point at, const std::optional<Color>& color) {
        if (color) draw_block(at, {.own_color = color});
    });
}

void FieldView::draw_cells(const Cells& cells, const Block& block) const {
    for (const Point cell : cells) draw_block(cell, block);
}

void FieldView::draw_ghost(const Cells& cells, Color color, int boldness) const {
    for (const Point cell : cells) draw_ghost_cell(cells, cell, color, boldness);
}

void FieldView::draw_ghost_cell(const Cells& cells, Point cell, Color color, int boldness) const {
    const int thickness = boldness * std::max(1, cell_ / 14);
    if (cell.y >= rows_) return;
    const Rect rect = cell_rect(cell);
    canvas_.fill(rect, color, 16);
    // Only the outside of the piece is outlined.
    const auto is_outside = [&](Point side) { return std::ranges::find(cells, cell + side) == cells.end(); };
    if (is_outside({0, 1})) canvas_.fill(Rect(rect).cut_top(thickness), color);
    if (is_outside({0, -1})) canvas_.fill(Rect(rect).cut_bottom(thickness), color);
    if (is_outside({-1, 0})) canvas_.fill(Rect(rect).cut_left(thickness), color);
    if (is_outside({1, 0})) canvas_.fill(Rect(rect).cut_right(thickness), color);
}

void draw_faintly(Canvas& canvas, const FieldView& view, const Picture& picture, Color well) {
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) canvas.fill(view.cell_rect(at), mix(well, *cell, 24));
    });
}

void draw_picture_within(Canvas& canvas, Rect area, const Picture& picture, int most_cell_size, Relief relief) {
    if (picture.width() == 0 || area.w < 1 || area.h < 1) return;
    const double scale = std::min({1.0, 1.0 * area.w / picture.width(), 1.0 * area.h / picture.height()});
    const auto scaled = [scale](int cells) { return std::max(1, static_cast<int>(cells * scale)); };
    const Picture shown = resampled(picture, scaled(picture.width()), scaled(picture.height()));
    FieldView(canvas, area, shown.width(), shown.height(), most_cell_size, {.relief = relief}).draw_picture(shown);
}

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
