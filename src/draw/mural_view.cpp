#include "draw/mural_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "draw/easing.hpp"

namespace tetris {
namespace {

/// Over each field of a fair mural.
constexpr int deal_rows = 3;

int whole_between(double from, double to, double part) {
    return static_cast<int>(std::lround(std::lerp(from, to, part)));
}

Rect rect_between(Rect from, Rect to, double part) {
    const Point corner{whole_between(from.x, to.x, part), whole_between(from.y, to.y, part)};
    return {corner.x, corner.y, whole_between(from.right(), to.right(), part) - corner.x,
            whole_between(from.bottom(), to.bottom(), part) - corner.y};
}

/// The finished picture with a margin of background around it.
Rect on_its_mat(Rect picture) { return picture.inset(-std::max(picture.w, picture.h) / 72); }

/// The blocks of a field that is on its way to its place. `field` need not be a whole number of pixels a cell.
void draw_moving_blocks(Canvas& canvas, Rect field, const Picture& blocks) {
    const auto corner_of = [&](Point at) {
        return Point{field.x + at.x * field.w / art_field_width, field.bottom() - at.y * field.h / art_field_rows};
    };
    blocks.for_each([&](Point at, const std::optional<Color>& color) {
        if (!color) return;
        const Point from = corner_of(at + Point{0, 1});
        const Point to = corner_of(at + Point{1, 0});
        const Rect place{from.x, from.y, to.x - from.x, to.y - from.y};
        draw_block_in(canvas, place, field.h / art_field_rows, *color, art_relief, place);
    });
}

}  // namespace

MuralView::MuralView(const Artwork& artwork) : reading_order_(artwork.panels.size()) {
    const Picture picture = finished_picture(artwork);
    picture_ = bounds_of(picture);
    if (picture_.width == 0) picture_ = {{}, picture.width(), picture.height()};

    shows_deals_ = artwork.panels.size() > 1 && !artwork.panels[0].script.deal.empty();

    std::set<int> columns;
    std::set<int> rows;
    for (const Panel& panel : artwork.panels) {
        columns.insert(panel.corner.x);
        rows.insert(panel.corner.y);
    }
    const auto rank = [](const std::set<int>& all, int one) {
        return static_cast<int>(std::distance(all.begin(), all.find(one)));
    };
    for (const Panel& panel : artwork.panels) {
        as_in_picture_.places.push_back({rank(columns, panel.corner.x), rank(rows, panel.corner.y)});
    }
    as_in_picture_.size = {static_cast<int>(columns.size()), static_cast<int>(rows.size())};
    std::iota(reading_order_.begin(), reading_order_.end(), 0);
    std::ranges::stable_sort(reading_order_, {}, [&](std::size_t i) {
        return std::pair(-artwork.panels[i].corner.y, artwork.panels[i].corner.x);
    });
}

MuralView::Arrangement MuralView::in_rows_of(int columns) const {
    const int count = static_cast<int>(reading_order_.size());
    Arrangement rows{std::vector<Point>(count), {columns, divide_up(count, columns)}};
    for (int i = 0; i < count; ++i) rows.places[reading_order_[i]] = {i % columns, rows.size.y - 1 - i / columns};
    return rows;
}

MuralView::Arrangement MuralView::arrangement(Rect area) const {
    const int count = static_cast<int>(reading_order_.size());
    const auto cell_with = [&](int columns) { return place_fields(area, {columns, divide_up(count, columns)}).cell; };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns) {
        if (cell_with(columns) > cell_with(best)) best = columns;
    }
    // The picture is best seen growing in its own order, so that gives way only to much larger fields.
    const bool is_much_larger = 2 * cell_with(best) > 3 * place_fields(area, as_in_picture_.size).cell;
    return is_much_larger ? in_rows_of(best) : as_in_picture_;
}

// Each field has a cell's gap beside it.
Point MuralView::pitch() const { return {art_field_width + 1, art_field_rows + (shows_deals_ ? deal_rows : 0) + 1}; }

Rect MuralView::field_rect(Rect all, int cell, Point place) const {
    return {all.x + place.x * pitch().x * cell, all.bottom() - (place.y * pitch().y + art_field_rows) * cell,
            art_field_width * cell, art_field_rows * cell};
}

MuralView::Placement MuralView::place_fields(Rect area, Point fields) const {
    const Point cells{fields.x * pitch().x - 1, fields.y * pitch().y - 1};
    const int cell = std::max(0, std::min(area.w / cells.x, area.h / cells.y));
    return {area.centred(cells.x * cell, cells.y * cell), cell};
}

MuralView::Places MuralView::places_in(Rect area) const {
    const Rect room = area.inset(on_its_mat(area).right() - area.right());
    const int cell = std::min(room.w / picture_.width, room.h / picture_.height);
    return {area, cell > 0 ? room.centred(picture_.width * cell, picture_.height * cell) : room};
}

Rect MuralView::rect(const Places& places, double closed) const {
    const Placement open = place_fields(places.fields, arrangement(places.fields).size);
    return rect_between(open.rect, on_its_mat(places.picture), open.cell == 0 ? 1 : eased(closed));
}

void MuralView::draw(Frame& frame, const Places& places, const Playback& playback, double closed,
                     ArtDetail detail) const {
    const Artwork& artwork = playback.artwork();
    const Arrangement fields = arrangement(places.fields);
    const Placement open = place_fields(places.fields, fields.size);
    if (open.cell == 0 || places.picture.w < picture_.width || places.picture.h < picture_.height) {
        // There is not even a pixel for each cell.
        frame.fill(places.picture, artwork.background);
        draw_picture_within(frame.canvas(), places.picture,
                            playback.picture().part(picture_.corner, picture_.width, picture_.height), places.picture.w,
                            art_relief);
    } else if (closed > 0) {
        draw_closing(frame, places, playback, eased(closed), detail);
    } else {
        for (std::size_t i = 0; i < artwork.panels.size(); ++i) {
            const FieldView view(frame.canvas(), field_rect(open.rect, open.cell, fields.places[i]), art_field_width,
                                 art_field_rows, open.cell, {artwork.panels[i].script.palette, art_relief});
            draw_well(frame, view, art_field_rows, artwork.background, false);
            draw_art_field(frame.canvas(), view, playback, playback.players()[i], detail);
            if (!shows_deals_) continue;
            const Rect strip{view.rect().x, view.rect().y - deal_rows * open.cell, view.rect().w,
                             deal_rows * open.cell};
            draw_deal_strip(frame, strip, artwork, playback.players()[i]);
        }
    }
}

void MuralView::draw_closing(Frame& frame, const Places& places, const Playback& playback, double closed,
                             ArtDetail detail) const {
    const Artwork& artwork = playback.artwork();
    const Arrangement fields = arrangement(places.fields);
    const Placement open = place_fields(places.fields, fields.size);
    const auto in_picture = [&, shut = places.picture](Point corner, int width, int height) {
        const auto across = [&](int x) { return shut.x + (x - picture_.corner.x) * shut.w / picture_.width; };
        const auto down = [&](int y) { return shut.bottom() - (y - picture_.corner.y) * shut.h / picture_.height; };
        return Rect{across(corner.x), down(corner.y + height), across(corner.x + width) - across(corner.x),
                    down(corner.y) - down(corner.y + height)};
    };
    const auto open_field = [&](std::size_t i) { return field_rect(open.rect, open.cell, fields.places[i]); };

    // The gaps fill in at the last moment, so that the picture ends on one mat even where no panel lies.
    const Rect mat = on_its_mat(places.picture);
    const Rect whole = rect_between(open.rect, mat, closed);
    const int filled = fields.places.size() == 1 ? 100 : whole_between(0, 100, std::pow(closed, 12));
    const int border = whole_between(0, frame.px(3), filled / 100.0);
    frame.rounded(whole.inset(-border), mix(frame.theme().background, frame.theme().raised, filled), 5);
    frame.fill(whole, mix(frame.theme().background, artwork.background, filled));
    for (std::size_t i = 0; i < artwork.panels.size() && filled < 100; ++i) {
        const Panel& panel = artwork.panels[i];
        const Rect shown = in_picture(panel.corner, panel.width, panel.height).within(mat);
        frame.fill(rect_between(open_field(i), shown, closed), artwork.background);
    }

    for (std::size_t i = 0; i < artwork.panels.size(); ++i) {
        const Panel& panel = artwork.panels[i];
        const Point origin = panel.corner + Point{-panel.first_column, 0};
        const Rect shown = Rect{panel.first_column, 0, panel.width, panel.height}.within(
            {picture_.corner.x - origin.x, picture_.corner.y - origin.y, picture_.width, picture_.height});
        Picture blocks = field_with_piece(playback, playback.players()[i], detail);
        // What is no part of the picture fades early, before it can cover a neighbour.
        constexpr double faded_at = 0.25;
        blocks.for_each([&](Point at, std::optional<Color> color) {
            if (!color || shown.contains(at)) return;
            blocks[at].reset();
            if (closed < faded_at)
                blocks[at] = mix(*color, artwork.background, whole_between(0, 100, closed / faded_at));
        });
        const Rect field = rect_between(open_field(i), in_picture(origin, art_field_width, art_field_rows), closed);
        draw_moving_blocks(frame.canvas(), field, blocks);
    }
}

}  // namespace tetris
