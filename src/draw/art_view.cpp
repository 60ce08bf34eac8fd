#include "draw/art_view.hpp"

#include <algorithm>
#include <optional>

#include "art/dealt_script.hpp"
#include "art/steering.hpp"
#include "core/color_spaces.hpp"
#include "draw/clearing.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

struct PieceInPlay {
    Cells cells;
    RowSet rows_filled = 0;  ///< Once it has landed.
    bool wipes = false;
};

std::optional<PieceInPlay> piece_in_play(const Playback& playback, const ArtPlayer& player, ArtDetail detail) {
    if (detail == ArtDetail::stack || !playback.is_running(player)) return std::nullopt;
    const Motion motion = player.next_motion();
    const RowSet rows = rows_filled_by(motion, player.field().stack());
    const double moved = playback.progress() / (rows != 0 ? clearing_start : 1);
    return PieceInPlay{contest_rotation().cells(piece_during(motion, moved)), moved >= 1 ? rows : 0, motion.wipes};
}

}  // namespace

Stage make_art_stage(Frame& frame, Rect area, const Look& look, const Artwork& artwork) {
    Stage stage = make_stage(frame, area, look, {art_field_width, art_field_rows}, 0,
                             {artwork.panels[0].script.palette, art_relief});
    draw_well(frame, stage.field, art_field_rows, artwork.background, false);
    return stage;
}

void draw_coming_entries(Frame& frame, Rect& column, const Look& look, const Artwork& artwork, int first) {
    constexpr int slots = 5;
    const Script& script = artwork.panels[0].script;
    // Darker than the field, so that white scaffolding shows too.
    const auto draw_box = [&](const std::string& title, const std::vector<Block>& pieces, int room) {
        draw_piece_box(frame, column, title, pieces, room, frame.px(look.preview_cell_size),
                       {script.palette, art_relief}, mix(artwork.background, rgb(0x303648), 22));
    };
    std::vector<Block> pieces;
    if (const std::optional<Tetromino> held = held_after(script, std::min(first, script.picture_length()))) {
        // A fair game shows what its painter saw, and not what it went on to choose.
        const auto coming = std::span(script.deal).subspan(std::min(first, script.picture_length()) + 1);
        for (std::size_t i = 0; i < std::min<std::size_t>(slots, coming.size()); ++i) pieces.push_back({coming[i]});
        draw_box(tr("HOLD"), {{*held}}, 1);
        draw_box(tr("7-BAG"), pieces, slots);
        if (script.seed) frame.figure(column, tr("SEED"), std::to_string(*script.seed), 16);
        return;
    }
    for (int i = first; i < std::min(first + slots, script.length()); ++i) pieces.push_back(script.entries[i].block());
    if (!pieces.empty()) draw_box(tr("NEXT"), pieces, slots);
}

bool is_clearing(const Playback& playback, const ArtPlayer& player) {
    const std::optional<PieceInPlay> piece = piece_in_play(playback, player, ArtDetail::pieces);
    return piece && piece->rows_filled != 0;
}

void draw_art_field(Canvas& canvas, const FieldView& view, const Playback& playback, const ArtPlayer& player,
                    ArtDetail detail) {
    const std::optional<PieceInPlay> piece = piece_in_play(playback, player, detail);
    if (!piece || !piece->wipes) view.draw_field(player.field());
    if (!piece) return;
    const Color background = playback.artwork().background;
    const Block block = player.entry().block();
    view.draw_cells(piece->cells, block);
    // Scaffolding is often meant to fade into the field, but a piece in play must be seen.
    if (view.cell_size() >= 4 && difference(block.color(player.script().palette), background) < 0.1F) {
        view.draw_ghost(piece->cells, Theme(background).muted);
    }
    if (detail == ArtDetail::flashes && piece->rows_filled != 0) {
        const double progress = (playback.progress() - clearing_start) / (1 - clearing_start);
        draw_clearing(canvas, view, piece->rows_filled, progress, background);
    }
}

Picture field_with_piece(const Playback& playback, const ArtPlayer& player, ArtDetail detail) {
    const Palette& palette = player.script().palette;
    const std::optional<PieceInPlay> piece = piece_in_play(playback, player, detail);
    Picture blocks =
        piece && piece->wipes ? Picture(art_field_width, art_field_rows) : picture_of(player.field(), palette);
    if (!piece) return blocks;
    for (const Point cell : piece->cells) {
        if (blocks.contains(cell)) blocks[cell] = player.entry().block().color(palette);
    }
    return blocks;
}

}  // namespace tetris
