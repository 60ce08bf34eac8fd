#include "ui/play/along_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/measure.hpp"
#include "draw/game_view.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// The picture, with each row where it now has to be painted.
Picture as_it_lies(const Picture& picture, const paint::PaintAlong& game) {
    Picture lying(art_field_width, art_field_rows);
    lying.for_each([&](Point at, const std::optional<Color>& /*empty*/) {
        const std::optional<int> row = game.picture_row_at(at.y);
        if (row && !game.is_scaffold(at.y)) lying[at] = color_at(picture, {at.x, *row});
    });
    return lying;
}

/// With a white rim, so that it shows on any colour.
void draw_spoiled_mark(Frame& frame, Rect cell) {
    frame.outline(cell, fault_color, std::max(1, cell.w / 8));
    const Rect dot = cell.centred(cell.w / 2, cell.h / 2);
    frame.rounded(dot.inset(-1), rgb(0xFFFFFF), cell.w);
    frame.rounded(dot.inset(1), fault_color, cell.w);
}

/// In the piece's own colour, with a border that stands out from the well.
void draw_suggestion(Frame& frame, const FieldView& field, const Cells& cells, Color piece, Color well) {
    for (const Point cell : cells) frame.fill(field.cell_rect(cell), piece, 45);
    field.draw_ghost(cells, Theme(well).text, 2);
}

std::string guidance(const paint::PaintAlong& game, bool shows_hints) {
    if (game.is_blocked()) return tr("There is no room left. Undo a few pieces.");
    if (!game.spoiled().empty()) return tr("A marked cell is wrong. Undo, or clear its row and paint it again.");
    if (shows_hints && game.suggests_hold()) return tr("Hold this piece.");
    return tr("Fill the rows with an arrow, so that they clear. The rest stay, as the picture.");
}

}  // namespace

void AlongView::on_event(const Event& event, const paint::PaintAlong& game) {
    effects_.on_event(event, game.match().game());
}

void AlongView::draw_play(Frame& frame, const FieldView& field, const paint::PaintAlong& game, const Look& look,
                          bool shows_hints) const {
    const Game& played = game.match().game();
    const Palette& palette = *game.match().record().setup.palette;
    const Color ink = Theme(background_).text;
    draw_faintly(frame.canvas(), field, as_it_lies(picture_, game), background_);
    for (int y = 0; y < played.rules().visible_rows; ++y) {
        if (!game.is_scaffold(y)) continue;
        const Rect row = field.row_rect(y);
        frame.fill(row, ink, 12);
        frame.arrow({row.x - frame.px(14), row.centre().y}, Arrow::right, frame.theme().accent);
    }
    draw_game_field(frame, field, played, effects_, std::nullopt);
    const RotationSystem& rotation = *played.rules().rotation;
    if (look.ghost) field.draw_ghost(rotation.cells(played.position().ghost()), mix(background_, ink, 45));
    // A piece may have the colour of the field.
    field.draw_ghost(rotation.cells(played.piece()), mix(background_, ink, 45));
    if (const std::optional<Cells> place = game.suggested_place(); place && shows_hints) {
        draw_suggestion(frame, field, *place, palette[played.piece().type], background_);
    }
    for (const Point cell : game.spoiled()) draw_spoiled_mark(frame, field.cell_rect(cell));
}

AlongView::Parts AlongView::draw(Frame& frame, Rect area, const paint::PaintAlong& game, const Look& look,
                                 const Extras& extras) const {
    const Theme& theme = frame.theme();
    const Match& match = game.match();
    const Rules& rules = match.game().rules();
    auto [left, field, right] = make_stage(frame, area, look, {rules.width, rules.visible_rows}, 2,
                                           {*match.record().setup.palette, art_relief});
    draw_well(frame, field, rules.visible_rows, background_, true);
    const bool is_playing = extras.has_begun && !game.is_finished();
    if (!is_playing) {
        field.draw_picture(picture_);
        frame.text(Rect(field.rect()).cut_top(2 * field.cell_size()), extras.title, {26, theme.text, Align::centre});
        const Rect sky = Rect(field.rect()).cut_top(field.row_rect(picture_.height()).y - field.rect().y);
        if (sky.h > frame.px(450)) return {field.rect(), sky};
        const int beside = field.rect().right() + frame.px(12);
        return {field.rect(), {beside, field.rect().y, std::min(area.right() - beside, frame.px(300)), field.rect().h}};
    }
    draw_play(frame, field, game, look, extras.shows_hints);
    effects_.draw(frame, field);

    Rect hold_box = left;
    draw_hold_box(frame, left, match, look);
    hold_box.h = left.y - hold_box.y - frame.px(20);
    const bool asks_to_hold = extras.shows_hints && game.suggests_hold();
    if (asks_to_hold) frame.outline(hold_box.inset(-frame.px(7)), theme.highlight, frame.px(3));
    frame.figure(left, tr("ROWS"), fmt::format("{} / {}", game.finished_rows(), picture_.height()));
    frame.figure(left, tr("PIECES"), with_commas(match.game().tally().pieces));
    frame.figure(left, tr("TIME"), clock_text(game.time()));
    frame.figure(left, tr("HINTS"), with_commas(game.hints()));
    const bool is_wrong = game.is_blocked() || !game.spoiled().empty();
    const Color usual = asks_to_hold ? theme.highlight : theme.muted;
    frame.paragraph(left, guidance(game, extras.shows_hints), {15, is_wrong ? theme.alarm : usual});

    right.h -= frame.px(190);
    draw_next_box(frame, right, match, look);
    frame.figure(right, tr("PICTURE"), extras.title, 18);
    frame.figure(right, tr("SEED"), std::to_string(match.record().setup.seed), 18);
    if (extras.best) frame.figure(right, tr("BEST"), pieces_text(extras.best->pieces), 18);
    return {field.rect(), field.rect()};
}

}  // namespace tetris::ui
