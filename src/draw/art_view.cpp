#include "draw/art_view.hpp"

#include <cmath>
#include <set>

#include "art/layout.hpp"
#include "art/steering.hpp"
#include "core/color_spaces.hpp"
#include "words/catalogue.hpp"

namespace tetris {

Stage make_art_stage(Frame& frame, Rect area, const Look& look, const Artwork& artwork) {
    Stage stage = make_stage(frame, area, look, {art_field_width, art_field_rows}, 0,
                             {artwork.panels[0].script.palette, art_relief});
    draw_well(frame, stage.field, art_field_rows, artwork.background, false);
    return stage;
}

void draw_coming_entries(Frame& frame, Rect& column, const Look& look, const Artwork& artwork, int first) {
    constexpr int slots = 5;
    const Script& script = artwork.panels[0].script;
    std::vector<Block> pieces;
    for (int i = first; i < std::min(first + slots, script.length()); ++i) {
        pieces.push_back(script.entries[i].block());
    }
    if (pieces.empty()) return;
    // Darker than the field, so that white scaffolding shows too.
    draw_piece_box(frame, column, tr("NEXT"), pieces, slots, frame.px(look.preview_cell_size),
                   {script.palette, art_relief}, mix(artwork.background, rgb(0x303648), 22));
}

void draw_art_field(const FieldView& view, const Playback& playback, const ArtPlayer& player, bool with_piece) {
    if (!with_piece || !playback.is_running(player)) {
        view.draw_field(player.field());
        return;
    }
    const Motion motion = player.next_motion();
    if (!motion.wipes) view.draw_field(player.field());
    view.draw_cells(contest_rotation().cells(piece_during(motion, playback.progress())), player.entry().block());
}

void draw_mural(Frame& frame, Rect area, const Playback& playback, double closed, bool with_pieces) {
    const Artwork& artwork = playback.artwork();
    const Picture blank = blank_picture(artwork);
    std::set<int> columns;
    std::set<int> rows;
    for (const Panel& panel : artwork.panels) {
        columns.insert(panel.corner.x);
        rows.insert(panel.corner.y);
    }
    // Open, each field has a cell's gap around it. Everything moves evenly from there to its place in the picture.
    const Point pitch{art_field_width + 1, art_field_rows + 1};
    const auto between = [closed](auto open, auto shut) {
        return std::lerp(static_cast<double>(open), static_cast<double>(shut), closed);
    };
    const double width = between(std::ssize(columns) * pitch.x - 1, blank.width());
    const double height = between(std::ssize(rows) * pitch.y - 1, blank.height());
    if (width > area.w || height > area.h) {
        // There is not even a pixel for each cell.
        frame.fill(area, artwork.background);
        draw_picture_within(frame.canvas(), area, playback.picture(), 1, {});
        return;
    }
    const int cell = std::clamp(static_cast<int>(std::min(area.w / width, area.h / height)), 1, frame.px(30));
    const auto pixels = [cell](double cells) { return static_cast<int>(std::lround(cells * cell)); };
    const Rect whole = area.centred(pixels(width), pixels(height));
    if (closed >= 1) frame.fill(whole, artwork.background);

    for (std::size_t i = 0; i < artwork.panels.size(); ++i) {
        const Panel& panel = artwork.panels[i];
        const double left =
            between(std::distance(columns.begin(), columns.find(panel.corner.x)) * pitch.x, panel.corner.x);
        const double bottom = between(std::distance(rows.begin(), rows.find(panel.corner.y)) * pitch.y, panel.corner.y);
        const Point size{static_cast<int>(std::lround(between(art_field_width, panel.width))),
                         static_cast<int>(std::lround(between(art_field_rows, panel.height)))};
        const Rect place{whole.x + pixels(left), whole.bottom() - pixels(bottom) - size.y * cell, size.x * cell,
                         size.y * cell};
        const FieldView view(frame.canvas(), place, size.x, size.y, cell, {panel.script.palette, art_relief});
        if (closed < 1) frame.fill(place, artwork.background);
        draw_art_field(view.from_column(static_cast<int>(std::lround(between(0, panel.first_column)))), playback,
                       playback.players()[i], with_pieces);
    }
}

}  // namespace tetris
