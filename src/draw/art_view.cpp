#include "draw/art_view.hpp"

#include <algorithm>
#include <optional>

#include "art/playback.hpp"
#include "art/steering.hpp"
#include "core/color_spaces.hpp"
#include "draw/field_view.hpp"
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

constexpr int coming_slots = 5;

/// A fair game shows what its painter saw, and not what it went on to choose.
struct PiecesInView {
    Block held;
    std::vector<Block> coming;
};

/// Once so many entries have been begun. Empty for a script that is no fair game.
std::optional<PiecesInView> pieces_in_view(const Script& script, int entries) {
    entries = std::min(entries, script.picture_length());
    const std::optional<Tetromino> held = held_after(script, entries);
    if (!held) return std::nullopt;
    PiecesInView seen{{*held}};
    for (int i = entries + 1; i < std::ssize(script.deal) && i <= entries + coming_slots; ++i) {
        seen.coming.push_back({script.deal[i]});
    }
    return seen;
}

/// Darker than the field, so that white scaffolding shows too.
Color box_color(const Artwork& artwork) { return mix(artwork.background, rgb(0x303648), 22); }

}  // namespace

Stage make_art_stage(Frame& frame, Rect area, const Look& look, const Artwork& artwork) {
    Stage stage = make_stage(frame, area, look, {art_field_width, art_field_rows}, 0,
                             {artwork.panels[0].script.palette, art_relief});
    draw_well(frame, stage.field, art_field_rows, artwork.background, false);
    return stage;
}

void draw_coming_entries(Frame& frame, Rect& column, const Look& look, const Artwork& artwork, int first) {
    const Script& script = artwork.panels[0].script;
    const auto draw_box = [&](const std::string& title, const std::vector<Block>& pieces, int room) {
        draw_piece_box(frame, column, title, pieces, room, frame.px(look.preview_cell_size),
                       {script.palette, art_relief}, box_color(artwork));
    };
    if (const std::optional<PiecesInView> seen = pieces_in_view(script, first)) {
        draw_box(tr("HOLD"), {seen->held}, 1);
        draw_box(tr("7-BAG"), seen->coming, coming_slots);
        if (script.seed) frame.figure(column, tr("SEED"), std::to_string(*script.seed), 16);
        return;
    }
    std::vector<Block> pieces;
    for (int i = first; i < std::min(first + coming_slots, script.length()); ++i)
        pieces.push_back(script.entries[i].block());
    if (!pieces.empty()) draw_box(tr("NEXT"), pieces, coming_slots);
}

void draw_deal_strip(Frame& frame, Rect strip, const Artwork& artwork, const ArtPlayer& player) {
    const Script& script = player.script();
    const std::optional<PiecesInView> seen = pieces_in_view(script, player.tally().pieces + 1);
    const int cell = strip.h / 3;
    // With less, a piece's cells would have no pixel.
    if (!seen || cell < 3) return;
    strip.cut_bottom(std::min(frame.px(5), cell / 2));
    Rect boxes = strip.cut_bottom(cell * 4 / 3);
    const int slot = boxes.w / (coming_slots + 1);
    const auto draw_box = [&](Rect box, std::span<const Block> pieces) {
        frame.fill(box, box_color(artwork));
        for (const Block& piece : pieces) {
            draw_lone_piece(frame.canvas(), box.cut_left(slot - cell / 12), piece, cell / 3, {script.palette, {}});
        }
    };
    draw_box(boxes.cut_left(slot), {&seen->held, 1});
    boxes.cut_left(std::max(1, cell / 3));
    draw_box(boxes, seen->coming);

    TextStyle words{std::min(13, 100 * strip.h / frame.px(115)), frame.theme().muted};
    if (strip.h < 7) return;
    frame.text(strip, tr("HOLD"), words);
    words.align = Align::right;
    frame.text(strip, script.seed ? tr("7-BAG {0}", std::to_string(*script.seed)) : tr("7-BAG"), words);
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
