#include "draw/well_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "draw/easing.hpp"
#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "tetris/core/rotation_system.hpp"

namespace tetris {
namespace {

/// In rows a second: slow enough to follow one piece with the eye.
constexpr double falling_speed = 11;
/// At speed the pieces fall faster, so that they cover no more than this of the air and can be told apart.
constexpr double most_air_covered = 0.25;
/// Some fall up to so much faster than others. Neighbours would otherwise come down in one unbroken ribbon.
constexpr double scatter = 0.9;
/// Pieces fade in this far above their places: out of sight of a close camera, and a band over the work of a far one.
constexpr double least_flight_rows = 26;
constexpr double flight_rows_a_column = 0.7;

/// What takes some seconds at a slow pace. At speed it is over once the pieces that follow would fill so many rows.
struct Lasting {
    double seconds;
    double rows;
};
constexpr Lasting outline_lasts{3, 10};
constexpr Lasting collapse_lasts{0.28, 2.5};
/// A full row glows only if pieces land at least this many seconds apart. Any faster, and rows would flash.
constexpr double least_seconds_to_glow = 0.12;

int percent_of(double part) { return static_cast<int>(100 * part); }
int nearest_pixel(double place) { return static_cast<int>(std::floor(place + 0.5)); }

}  // namespace

Camera Camera::fitting(Bounds cells, Rect area) {
    const double cell = std::min(1.0 * area.w / cells.width, 1.0 * area.h / cells.height);
    return {area.x + area.w / 2.0 - (cells.corner.x + cells.width / 2.0) * cell,
            area.y + area.h / 2.0 + (cells.corner.y + cells.height / 2.0) * cell, cell};
}

Camera Camera::towards(const Camera& other, double part) const {
    return {std::lerp(left, other.left, part), std::lerp(floor, other.floor, part), std::lerp(cell, other.cell, part)};
}

/// The drawing of one frame.
class WellView::Sketch {
public:
    Sketch(const WellView& view, Canvas& canvas, Rect area, const Camera& camera, Color backdrop,
           const WellMoment& moment)
        : panel_(view.panel_),
          well_(view.well_),
          canvas_(canvas),
          area_(area),
          camera_(camera),
          theme_(backdrop),
          moment_(moment) {
        floors_.reserve(well_.rows().size() + 1);
        floors_.push_back(0);
        for (const Well::Row& row : well_.rows()) floors_.push_back(floors_.back() + thickness_of(row));
    }

    void draw_walls() const {
        const double open = 1 - moment_.closed;
        canvas_.fill(area_, mix(theme_.background, theme_.text, percent_of((theme_.is_dark ? 0.08 : 0.12) * open)));
        Rect inside = rect_of(0, well_.width(), 0, 0);
        inside = Rect{inside.x, area_.y, inside.w, inside.y - area_.y}.within(area_);
        canvas_.fill(inside, theme_.background);
        // Seen from close by, the columns show that the camera moves.
        const int strength = percent_of(0.07 * open * part_between(area_.w / camera_.cell, 40, 20));
        for (int x = 1; x < well_.width() && strength > 0; ++x) {
            const Rect line{rect_of(x, x, 0, 0).x, inside.y, outline_width() / 2 + 1, inside.h};
            canvas_.fill(line.within(inside), mix(theme_.background, theme_.text, strength));
        }
    }

    void draw_stack() const {
        const std::vector<Well::Row>& rows = well_.rows();
        for (std::size_t y = 0; y < rows.size() && rows[y].begun_by < landed_; ++y) {
            if (floors_[y + 1] == floors_[y]) continue;
            const int glow = rows[y].cleared_by < landed_ && glows(rows[y].cleared_by) ? 55 : 0;
            for (int x = 0; x < well_.width(); ++x) {
                const int entry = rows[y].filled_by[x];
                if (entry >= landed_) continue;
                const bool is_margin = x < panel_.first_column || x >= panel_.first_column + panel_.width;
                const auto joins = [&](Point side) { return entry_beside(y, x, side) == entry; };
                draw_cell(rect_of(x, x + 1, floors_[y], floors_[y + 1]), mix(color_of(entry), rgb(0xFFFFFF), glow),
                          freshness_of(entry), is_margin ? moment_.closed : 0, joins);
            }
        }
    }

    void draw_flight() const {
        if (!moment_.age_of) return;
        const double highest = std::max(least_flight_rows, flight_rows_a_column * well_.width());
        // The top of what is in the air over each column, since no piece may overtake or touch another.
        std::vector<double> skyline(well_.width());
        for (int entry = landed_; entry < std::ssize(well_.drops()); ++entry) {
            const double due =
                -moment_.age_of(entry) * falling_speed + rows_of(entry + 1 - moment_.position) / most_air_covered;
            if (due >= highest) return;
            const Well::Drop& drop = well_.drops()[entry];
            const Cells cells = contest_rotation().cells(drop.landed);
            const double at_rest = floors_[drop.top_row] - std::ranges::max(cells, {}, &Point::y).y;
            const double own_haste = static_cast<double>(hash_of({entry, entry}) % 100) / 100;
            double lift = at_rest + due * (1 + scatter * own_haste);
            for (const Point cell : cells) lift = std::max(lift, skyline[cell.x] + std::min(1.0, due / 4) - cell.y);
            for (const Point cell : cells) skyline[cell.x] = std::max(skyline[cell.x], cell.y + lift + 1);
            for (const Point cell : cells) {
                const auto joins = [&](Point side) { return std::ranges::count(cells, cell + side) > 0; };
                draw_cell(rect_of(cell.x, cell.x + 1, cell.y + lift, cell.y + lift + 1), color_of(entry), 1,
                          part_between(lift - at_rest, 0.65 * highest, highest), joins);
            }
        }
    }

private:
    [[nodiscard]] Color color_of(int entry) const {
        return panel_.script.entries[entry].block().color(panel_.script.palette);
    }
    /// How many rows so many pieces would fill.
    [[nodiscard]] double rows_of(double pieces) const { return 4 * pieces / well_.width(); }
    [[nodiscard]] int outline_width() const { return std::max(1, static_cast<int>(camera_.cell / 14)); }

    /// From 1 when the entry has just landed, to 0.
    [[nodiscard]] double left_of(Lasting lasting, int entry) const {
        const double by_pieces = rows_of(moment_.position - entry - 1) / lasting.rows;
        if (!moment_.age_of || by_pieces >= 1) return 0;
        return (1 - part_between(std::max(by_pieces, moment_.age_of(entry) / lasting.seconds), 0, 1)) *
               (1 - moment_.closed);
    }
    [[nodiscard]] double freshness_of(int entry) const {
        // A well that stands still points out its last piece.
        if (!moment_.age_of) return entry + 1 == landed_ ? 1 - moment_.closed : 0;
        return std::min(1.0, 2 * left_of(outline_lasts, entry));
    }
    /// A cleared row is pressed flat, so those above it settle with no jump.
    [[nodiscard]] double thickness_of(const Well::Row& row) const {
        return row.cleared_by >= landed_ ? 1 : eased(left_of(collapse_lasts, row.cleared_by));
    }
    [[nodiscard]] bool glows(int entry) const {
        return moment_.flashes && entry > 0 &&
               moment_.age_of(entry - 1) - moment_.age_of(entry) >= least_seconds_to_glow;
    }

    /// The entry that fills the cell on one side of this one, leaving out rows that are gone.
    [[nodiscard]] int entry_beside(std::size_t row, int x, Point side) const {
        auto y = static_cast<std::ptrdiff_t>(row) + side.y;
        const auto is_row = [&] { return y >= 0 && y < std::ssize(well_.rows()); };
        while (is_row() && floors_[y + 1] == floors_[y]) y += side.y;
        return is_row() && x + side.x >= 0 && x + side.x < well_.width() ? well_.rows()[y].filled_by[x + side.x]
                                                                         : Well::never;
    }

    [[nodiscard]] Rect rect_of(int left, int right, double bottom, double top) const {
        const Point corner{nearest_pixel(camera_.left + left * camera_.cell),
                           nearest_pixel(camera_.floor - top * camera_.cell)};
        return {corner.x, corner.y, nearest_pixel(camera_.left + right * camera_.cell) - corner.x,
                nearest_pixel(camera_.floor - bottom * camera_.cell) - corner.y};
    }

    /// A fresh piece is bold and has an outline, on the sides where the cell `joins` no other of it.
    template <class Joins>
    void draw_cell(Rect place, Color color, double fresh, double faded, const Joins& joins) const {
        if (faded >= 1) return;
        const auto seen = [&](Color ink) { return mix(ink, theme_.background, percent_of(faded)); };
        const auto bolder = [&](int usual, int most) {
            return static_cast<int>(std::lerp(usual, most, fresh) * (1 - faded));
        };
        const Relief relief{bolder(art_relief.light, play_relief.light), bolder(art_relief.shade, play_relief.shade)};
        draw_block_in(canvas_, place, static_cast<int>(camera_.cell), seen(color), relief, area_);
        constexpr int least_cell_to_outline = 3;
        if (fresh == 0 || camera_.cell < least_cell_to_outline) return;
        // A dark line would be lost on a dark piece.
        const bool is_dark = color.red + 2 * color.green + color.blue < 4 * 64;
        const Color line =
            seen(mix(color, rgb(is_dark ? 0xFFFFFF : 0x000000), percent_of((is_dark ? 0.45 : 0.62) * fresh)));
        const Rect visible = place.within(area_);
        const int width = outline_width();
        if (!joins({0, 1})) canvas_.fill(Rect(place).cut_top(width).within(visible), line);
        if (!joins({0, -1})) canvas_.fill(Rect(place).cut_bottom(width).within(visible), line);
        if (!joins({-1, 0})) canvas_.fill(Rect(place).cut_left(width).within(visible), line);
        if (!joins({1, 0})) canvas_.fill(Rect(place).cut_right(width).within(visible), line);
    }

    const Panel& panel_;
    const Well& well_;
    Canvas& canvas_;
    Rect area_;
    Camera camera_;
    Theme theme_;
    const WellMoment& moment_;
    int landed_ = static_cast<int>(moment_.position);
    std::vector<double> floors_;  ///< How high each row's lower edge is just now, and then the top of the last.
};

WellView::WellView(const Artwork& artwork)
    : panel_(artwork.panels[0]), well_(panel_.script), picture_(bounds_of(finished_picture(artwork))) {
    int highest = 0;
    for (const Well::Drop& drop : well_.drops()) highest = std::max(highest, drop.height + drop.lines);
    whole_ = {{-1, -1}, well_.width() + 2, highest + 2};
    picture_.corner.x += panel_.first_column;
    if (picture_.width == 0) picture_ = whole_;
}

void WellView::draw(Canvas& canvas, Rect area, const Camera& camera, Color backdrop, const WellMoment& moment) const {
    const Sketch sketch(*this, canvas, area, camera, backdrop, moment);
    sketch.draw_walls();
    sketch.draw_stack();
    sketch.draw_flight();
}

}  // namespace tetris
