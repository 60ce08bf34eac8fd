#include "ui/editor/easel.hpp"

#include <algorithm>
#include <vector>

#include "draw/stage.hpp"
#include "paint/mural.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Shows on light and on dark cells alike.
constexpr Color guide_color = rgb(0x8890A0);
constexpr Color axis_color = rgb(0x2F8FFF);

}  // namespace

Color Easel::paper() const { return mix(drawing_.background(), Theme(drawing_.background()).text, 3); }

void Easel::draw_field(Frame& frame, const FieldView& field) {
    view_.arrange(field.rect(), drawing_.size());
    view_.fit();
    const Theme on_field(drawing_.background());
    draw_well(frame, field, art_field_rows, paper(), true);
    if (shows_underlay) draw_underlay(frame);
    const Rect way_in = field.rect().cut_top((art_field_rows - art_picture_rows) * field.cell_size());
    frame.fill(way_in, on_field.text, 12);
    frame.text(way_in, tr("Pieces need this room to move"), {14, on_field.muted, Align::centre});
    shows_underlay ? draw_cells(frame) : field.draw_picture(drawing_.picture());
}

void Easel::draw_wide(Frame& frame, Rect area) {
    frame.rounded(area.inset(-frame.px(4)), frame.theme().panel, 5);
    view_.arrange(area, drawing_.size());
    draw_box(frame, whole().inset(-1), guide_color, 1);
    frame.fill(view_.clipped(whole()), paper());
    if (shows_underlay) draw_underlay(frame);
    draw_cells(frame);
    draw_lines(frame);
}

void Easel::draw_underlay(Frame& frame) const {
    if (!has_underlay()) return;
    const Conversion& conversion = document_.conversion();
    const Image& underlay = conversion.chosen.subject;
    const Picture& covered = conversion.chosen.picture;
    const Rect all = view_.rect_of(
        {drawing_.corner_of(conversion.picture.width()) + conversion.chosen_corner, covered.width(), covered.height()});
    const Rect paper_rect = view_.clipped(whole());
    const Point corner{std::max(all.x, paper_rect.x), std::max(all.y, paper_rect.y)};
    const Point size{std::min(all.right(), paper_rect.right()) - corner.x,
                     std::min(all.bottom(), paper_rect.bottom()) - corner.y};
    if (size.x <= 0 || size.y <= 0) return;
    const auto make = [&] {
        constexpr Uint32 opacity_percent = 55;
        Surface surface = make_surface(size.x, size.y);
        std::vector<int> columns(size.x);
        for (int x = 0; x < size.x; ++x) columns[x] = middle_of(corner.x + x - all.x, all.w, underlay.width());
        for (int y = 0; y < size.y; ++y) {
            const auto row = underlay.row(middle_of(all.bottom() - 1 - corner.y - y, all.h, underlay.height()));
            std::ranges::transform(columns, pixel_row(*surface, y).begin(), [&](int x) {
                return row[x].alpha * opacity_percent / 100 << 24U | row[x].color.hex();
            });
        }
        return surface;
    };
    const std::uint64_t key = hash_of({'u', static_cast<std::int64_t>(conversion.subject_hash), all.w, all.h,
                                       corner.x - all.x, corner.y - all.y, size.x, size.y});
    frame.canvas().draw(frame.canvas().sprite(key, make), corner);
}

void Easel::draw_cells(Frame& frame) const {
    const auto [corner, width, height] = view_.cells_in_sight();
    // Over the source the cells shrink, or a full picture would hide all of it.
    const int margin = shows_underlay ? static_cast<int>(view_.scale() + 2) / 5 : 0;
    std::vector<Rect> columns;
    columns.reserve(width);
    for (int x = 0; x < width; ++x) columns.push_back(view_.rect_of({{corner.x + x, 0}, 1, 1}));
    for (int y = corner.y; y < corner.y + height; ++y) {
        const Rect row = view_.rect_of({{0, y}, 1, 1});
        const auto inks = drawing_.cells().row(y).subspan(corner.x);
        for (int x = 0; x < width; ++x) {
            if (!inks[x]) continue;
            const int left = columns[x].x;
            while (margin == 0 && x + 1 < width && inks[x + 1] == inks[x]) ++x;
            frame.fill(view_.clipped(Rect{left, row.y, columns[x].right() - left, row.h}.inset(margin)),
                       drawing_.palette()[*inks[x]]);
        }
    }
}

void Easel::draw_lines(Frame& frame) const {
    const Rect all = whole();
    const auto upright = [&](int x, int opacity) {
        frame.fill(view_.clipped({view_.rect_of({{x, 0}}).x, all.y, 1, all.h}), guide_color, opacity);
    };
    const auto level = [&](int y, int opacity) {
        frame.fill(view_.clipped({all.x, view_.rect_of({{0, y}}).y, all.w, 1}), guide_color, opacity);
    };
    if (view_.scale() >= 8) {
        for (int x = 1; x < drawing_.size().x; ++x) upright(x, 14);
        for (int y = 1; y < drawing_.size().y; ++y) level(y, 14);
    }
    if (!drawing_.is_mural()) return;
    // A script written by hand may scatter its panels over more room than the painter would cut up.
    const Point size = drawing_.size();
    if (std::max(size.x, size.y) > max_mural_side ||
        divide_up(size.x, paint::panel_width) * divide_up(size.y, paint::panel_rows) > max_mural_panels)
        return;
    const int opacity = view_.scale() >= 8 ? 60 : 30;
    for (const Bounds& panel : paint::panel_grid(size.x, size.y)) {
        if (panel.corner.y == 0 && panel.corner.x > 0) upright(panel.corner.x, opacity);
        if (panel.corner.x == 0 && panel.corner.y > 0) level(panel.corner.y, opacity);
    }
}

void Easel::draw_box(Frame& frame, Rect rect, Color color, int thickness) const {
    for (const Rect side :
         {rect.cut_top(thickness), rect.cut_bottom(thickness), rect.cut_left(thickness), rect.cut_right(thickness)}) {
        frame.fill(view_.clipped(side), color);
    }
}

void Easel::draw_marks(Frame& frame, const Toolbox& tools, std::optional<Point> cursor) const {
    const Rect all = whole();
    if (tools.mirrors_left_right) frame.fill(view_.clipped(all.centred(frame.px(2), all.h)), axis_color, 70);
    if (tools.mirrors_top_bottom) frame.fill(view_.clipped(all.centred(all.w, frame.px(2))), axis_color, 70);
    // In two colours, so that one of them shows on any cell.
    const auto mark = [&](Rect rect, Color color, int thickness) {
        draw_box(frame, rect, color, thickness + 1);
        draw_box(frame, rect, drawing_.background(), 1);
    };
    if (const std::optional<Bounds>& box = tools.selection().box()) mark(view_.rect_of(*box).inset(-1), axis_color, 2);
    if (!cursor) return;
    const bool is_small = view_.scale() < 12;
    mark(view_.rect_of({*cursor, 1, 1}).inset(is_small ? -2 : 0), Theme(drawing_.background()).text,
         is_small ? 1 : frame.px(2));
}

}  // namespace tetris::ui
