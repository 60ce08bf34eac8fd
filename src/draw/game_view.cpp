#include "draw/game_view.hpp"

#include "art/contrast.hpp"
#include "core/color_spaces.hpp"
#include "draw/field_view.hpp"
#include "draw/game_figures.hpp"
#include "draw/scenery.hpp"
#include "game/match.hpp"
#include "game/setup.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

constexpr int most_previews = 7;

/// A game with colours of its own is a picture being painted.
BlockStyle style_of(const Match& match, const Look& look) {
    const std::optional<Palette>& own = match.setup().palette;
    return own ? BlockStyle{*own, art_relief} : BlockStyle{play_palette, play_relief, look.piece_marks, look.finish};
}

/// Empty for the theme's own.
std::optional<Color> backdrop_of(const Match& match, const GameExtras& extras) {
    if (extras.backdrop) return extras.backdrop;
    const std::optional<Palette>& own = match.setup().palette;
    if (!own) return std::nullopt;
    Picture colors(static_cast<int>(own->values.size()), 1);
    std::ranges::copy(own->values, colors.begin());
    return contrasting_background(colors, field_backgrounds[1]);
}

bool has_changed_rules(const Setup& setup, const GameExtras& extras) {
    // One who plays for a place in the high scores needs to know of anything that bars it.
    return extras.is_for_ranking ? !setup.is_standard() : setup.has_players_changes();
}

/// Behind the blocks: a glow under the ceiling, the last seconds, and a meter of waiting garbage beside the well.
void draw_warnings(Frame& frame, const FieldView& field, const Game& game, Color well) {
    const Theme& theme = frame.theme();
    const int rows = game.rules().visible_rows;
    for (int depth = 1; is_near_top(game) && depth <= 4; ++depth) {
        frame.fill(field.row_rect(rows - depth), mix(well, theme.alarm, 25 - 5 * depth));
    }
    if (const std::optional<int> seconds = last_seconds(game)) {
        frame.text(field.row_rect(rows * 2 / 3), std::to_string(*seconds),
                   {120, mix(well, theme.alarm, 35), Align::centre});
    }
    for (int y = 0; y < std::min(rows, game.position().garbage().waiting()); ++y) {
        const Rect row = field.row_rect(y).inset(0, 1);
        frame.fill({row.x - frame.px(11), row.y, frame.px(8), row.h}, theme.alarm);
    }
}

/// The walls of the well light up from the floor, higher with each clear in a row.
void draw_combo_gauge(Frame& frame, const FieldView& field, const Game& game) {
    if (!game.rules().score.spins_and_chains) return;
    const int rows = std::clamp(3 * (game.tally().clears_in_a_row - 1), 0, game.rules().visible_rows);
    const Rect lit = field.rect().cut_bottom(rows * field.cell_size());
    const int width = std::min(frame.px(6), field.cell_size() / 3);
    for (const int x : {lit.x - width, lit.right()}) frame.fill({x, lit.y, width, lit.h}, color_of_feat({.combo = 1}));
}

/// How long the back-to-back chain is. It is lit while the next hard clear would add to it.
void draw_chain(Frame& frame, Rect& column, const Game& game) {
    const Color ink = game.tally().last_clear_was_hard ? frame.theme().highlight : frame.theme().muted;
    frame.text(column.cut_top(frame.px(16)), tr("B2B"), {13, ink});
    frame.text(column.cut_top(frame.px(28)), "×" + std::to_string(game.stats().back_to_back), {22, ink});
}

void draw_large_figure(Frame& frame, Rect& column, const GameFigure& figure, int size) {
    const Theme& theme = frame.theme();
    frame.text(column.cut_top(frame.px(16)), figure.caption, {13, theme.muted});
    frame.text(column.cut_top(frame.px(size + 4)), figure.value,
               {size, figure.is_good.value_or(true) ? theme.text : theme.alarm});
    column.cut_top(frame.px(8));
}

void draw_hold_box(Frame& frame, Rect& column, const Match& match, const Look& look, const GameExtras& extras) {
    const Game& game = match.game();
    if (!game.rules().hold) return;
    std::vector<Block> pieces;
    if (const std::optional<Tetromino> held = game.position().held(); held && !extras.hides_pieces) {
        pieces.push_back({*held, game.position().can_hold() ? std::nullopt : std::optional(frame.theme().raised)});
    }
    Rect box = column;
    draw_piece_box(frame, column, tr("HOLD"), pieces, 1, frame.px(look.preview_cell_size), style_of(match, look),
                   backdrop_of(match, extras));
    box.h = column.y - box.y - frame.px(20);
    if (extras.marks_hold) frame.outline(box.inset(-frame.px(5)), frame.theme().highlight, frame.px(3));
}

void draw_next_box(Frame& frame, Rect& column, const Match& match, const Look& look, const GameExtras& extras) {
    const Game& game = match.game();
    const std::vector<Tetromino>& preview = game.position().preview();
    const int slots = std::min({most_previews, game.rules().preview, static_cast<int>(preview.size())});
    if (slots == 0) return;
    const int coming = std::min(slots, extras.pieces_coming.value_or(slots));
    std::vector<Block> pieces;
    for (int i = 0; i < coming && !extras.hides_pieces; ++i) pieces.push_back({preview[i]});
    draw_piece_box(frame, column, tr("NEXT"), pieces, std::max(1, coming), frame.px(look.preview_cell_size),
                   style_of(match, look), backdrop_of(match, extras));
}

/// Cut from the top of `column`, if there is one.
void draw_aim(Frame& frame, Rect& column, const Match& match, const GameExtras& extras) {
    if (extras.aim == nullptr) return;
    const int padding = frame.px(frame.is_upright() ? 3 : 8);
    frame.text(column.cut_top(frame.px(22)), tr("PICTURE"), {13, frame.theme().muted});
    const int cell = std::min(frame.px(16), (column.w - 2 * padding) / std::max(1, extras.aim->width()));
    const Rect box = column.cut_top(std::min(column.h - padding, cell * extras.aim->height() + 2 * padding));
    frame.rounded(box, backdrop_of(match, extras).value_or(frame.theme().well));
    draw_picture_within(frame.canvas(), box.inset(padding), *extras.aim, cell, {});
}

std::vector<GameFigure> figures_of(const Match& match, const GameExtras& extras) {
    return extras.figures.empty() ? main_figures(match) : extras.figures;
}

/// A column beyond `inner`, on the left or the right, if the window is wide enough for one.
std::optional<Rect> outer_column(Frame& frame, Rect area, Rect inner, int side) {
    const int width = frame.px(200);
    const int gap = frame.px(44);
    const Rect outer{side < 0 ? inner.x - gap - width : inner.right() + gap, inner.y, width, inner.h};
    return outer.x >= area.x + gap / 2 && outer.right() <= area.right() - gap / 2 ? std::optional(outer) : std::nullopt;
}

void draw_figure_panel(Frame& frame, Rect column, std::string_view title, std::span<const GameFigure> figures) {
    frame.text(column.cut_top(frame.px(18)), title, {13, frame.theme().muted});
    column.cut_top(frame.px(4));
    Rect box = column.cut_top(frame.px(27) * static_cast<int>(figures.size()) + frame.px(20));
    frame.rounded(box, frame.theme().panel);
    box = box.inset(frame.px(12), frame.px(10));
    draw_figure_rows(frame, box, figures, 18);
}

/// Keeps the words that will stand in `place` readable on the scenery.
void draw_glass(Frame& frame, Rect place, const Look& look, Point margin = {12, 10}) {
    if (look.scenery == nullptr) return;
    look.scenery->draw_through(frame, place.inset(-frame.px(margin.x), -frame.px(margin.y)), frame.theme().background);
}

/// What a game with a goal of its own has to say just now.
void draw_note(Frame& frame, Rect column, const Look& look, const GameExtras& extras) {
    if (extras.note.empty()) return;
    const TextStyle style{16, extras.note_color.value_or(frame.theme().highlight)};
    column = column.inset(frame.px(12), frame.px(4));
    column.h = std::min(column.h, frame.wrapped(extras.note, style, column.w).height());
    draw_glass(frame, column, look);
    frame.excerpt(column, extras.note, style);
}

/// At the foot of the left column, so that the names of feats have the room above them.
void draw_figures(Frame& frame, Rect area, Rect& column, const Match& match, const Look& look,
                  const GameExtras& extras) {
    const std::vector<GameFigure> figures = figures_of(match, extras);
    const bool shows_skills =
        look.skill_figures && extras.figures.empty() && !match.setup().kind().is_painting && !match.setup().is_by_steps;
    std::vector<GameFigure> skills = shows_skills ? skill_figures(match.game()) : std::vector<GameFigure>();
    if (const std::optional<Rect> outer = outer_column(frame, area, column, -1); outer && !skills.empty()) {
        draw_figure_panel(frame, *outer, tr("HOW YOU PLAY"), std::exchange(skills, {}));
    }
    Rect rest =
        column.cut_bottom(frame.px(48 * static_cast<int>(figures.size()) + 21 * static_cast<int>(skills.size()) + 26));
    draw_glass(frame, {rest.x, rest.y, rest.w - frame.px(12), rest.h - frame.px(24)}, look);
    for (const GameFigure& figure : figures)
        draw_large_figure(frame, rest, figure, &figure == figures.data() ? 28 : 22);
    draw_figure_rows(frame, rest, skills, 14);
}

void draw_right_column(Frame& frame, Rect area, Rect column, const Match& match, const Look& look,
                       const GameExtras& extras) {
    const std::optional<Rect> outer = outer_column(frame, area, column, 1);
    const int kept_for_words = frame.px(170);
    column.h -= kept_for_words;
    draw_next_box(frame, column, match, look, extras);
    column.h += kept_for_words;
    if (extras.hides_figures) return;
    if (!extras.figures.empty()) return draw_note(frame, column, look, extras);
    const Setup& setup = match.setup();
    frame.text(column.cut_top(frame.px(18)), has_changed_rules(setup, extras) ? tr("CHANGED RULES") : tr("GAME"),
               {13, frame.theme().muted});
    frame.paragraph(column, setup.title(), {18, frame.theme().text});
    if (setup.kind().is_painting) frame.figure(column, tr("SEED"), std::to_string(setup.seed), 18);
    if (extras.best) frame.figure(column, tr("BEST"), merit_text(setup, *extras.best), 20);
    if (!extras.note.empty()) frame.excerpt(column, extras.note, {14, frame.theme().highlight});

    const std::vector<GameFigure> splits = split_figures(match, extras.best_splits);
    if (splits.empty() || setup.kind().is_painting) return;
    const auto latest = [&](std::size_t count) { return std::span(splits).last(std::min(count, splits.size())); };
    if (outer) {
        draw_figure_panel(frame, *outer, tr("SPLITS"), latest(10));
    } else {
        draw_figure_rows(frame, column, latest(2), 16);
    }
}

/// The title and a row of figures, cut from the top of `area`.
void draw_figures_on_top(Frame& frame, Rect& area, const Match& match, const Look& look, const GameExtras& extras) {
    const Setup& setup = match.setup();
    const Theme& theme = frame.theme();
    const bool is_alone = !extras.is_one_of_two;
    // A clip is seen from afar, but in the hand the field needs the room more.
    const bool is_large = is_alone && !frame.is_upright();
    const bool has_title = is_alone && extras.figures.empty();
    if (has_title) {
        frame.text(area.cut_top(frame.px(is_large ? 50 : 24)), setup.title(),
                   {is_large ? 32 : 15, theme.text, Align::centre});
    }
    if (has_title && has_changed_rules(setup, extras))
        frame.text(area.cut_top(frame.px(18)), tr("CHANGED RULES"), {13, theme.muted, Align::centre});
    Rect row = area.cut_top(frame.px(is_large ? 56 : 44));
    draw_glass(frame, row, look, {});
    std::vector<GameFigure> figures = figures_of(match, extras);
    if (has_title && setup.kind().is_painting) figures.push_back({tr("SEED"), std::to_string(setup.seed)});
    if (!is_alone && frame.is_upright()) figures.resize(2);
    if (!is_alone && look.skill_figures)
        figures.insert(figures.begin() + 1, {tr("PIECES/S"), pace_figures(match.game()).front().value});
    const int width = row.w / static_cast<int>(figures.size());
    for (const GameFigure& figure : figures) {
        Rect place = row.cut_left(width);
        frame.text(place.cut_top(frame.px(20)), figure.caption, {13, theme.muted, Align::centre});
        frame.text(place, figure.value, {figures.size() > 4 || !is_large ? 20 : 25, theme.text, Align::centre});
    }
}

}  // namespace

void draw_game_field(Frame& frame, const FieldView& view, const Game& game, const Effects& effects,
                     std::optional<Color> ghost) {
    effects.draw_field(frame, view, game.field());
    if (game.ending()) return;
    const RotationSystem& rotation = *game.rules().rotation;
    if (ghost) effects.draw_ghost(view, rotation.cells(game.position().ghost()), *ghost);
    view.draw_cells(rotation.cells(game.piece()), {game.piece().type});
}

void GameView::on_event(const Event& event, const Match& match, const Look& look) {
    // A painting is not played for points.
    const bool is_painting = match.setup().palette.has_value();
    if (!is_painting) rewards_.on_event(event, match);
    if (look.reduced_motion) return;
    effects_.on_event(event, match.game());
    if (!is_painting) cheers_.on_event(event);
}

void GameView::update(Milliseconds passed) {
    effects_.update(passed);
    cheers_.update(passed);
    rewards_.update(passed);
}

std::optional<Milliseconds> GameView::next_update() const {
    return earliest(earliest(effects_.next_update(), cheers_.next_update()), rewards_.next_update());
}

void GameView::draw_well_and_field(Frame& frame, const FieldView& resting, Rect area, const Match& match,
                                   const Look& look, const GameExtras& extras) const {
    const FieldView field = resting.raised(-cheers_.jolt(resting.cell_size()));
    const Game& game = match.game();
    const Theme& theme = frame.theme();
    const std::optional<Color> backdrop = backdrop_of(match, extras);
    const bool warns = !backdrop && !extras.hides_pieces;
    const Color well = backdrop.value_or(theme.well);
    const Color border = look.scenery != nullptr ? mix(theme.raised, look.scenery->key_color(), 65) : theme.raised;
    draw_well(frame, field, game.rules().visible_rows, well, true,
              warns && is_near_top(game) ? theme.alarm : cheers_.border(border), look.scenery);
    if (extras.hides_pieces) return;
    if (warns) draw_warnings(frame, field, game, well);
    if (warns) draw_combo_gauge(frame, field, game);
    draw_faintly(frame.canvas(), field, goal_, well);
    if (extras.draw_under) extras.draw_under(field, well);
    if (const FullRows* const full_rows = extras.full_rows) {
        field.draw_field(full_rows->field);
        draw_clearing(frame.canvas(), field, full_rows->rows, full_rows->progress, well);
    } else if (extras.hides_falling_piece) {
        effects_.draw_field(frame, field, game.field());
    } else {
        const Color ghost = mix(field.color_of({game.piece().type}), rgb(0x606878), 30);
        draw_game_field(frame, field, game, effects_, look.ghost ? std::optional(ghost) : std::nullopt);
        // A piece may have the very colour of an artist's field.
        if (extras.backdrop) field.draw_ghost(game.rules().rotation->cells(game.piece()), Theme(well).muted);
    }
    effects_.draw(frame, field);
    cheers_.draw(frame, field, area);
    rewards_.draw_banner(frame, resting.rect(), game);
}

FieldView GameView::draw(Frame& frame, Rect area, const Match& match, const Look& look,
                         const GameExtras& extras) const {
    if (frame.is_upright()) {
        // The columns are too narrow for a sentence.
        if (match.setup().kind().is_editable || !extras.figures.empty()) {
            Rect strip = area.cut_top(frame.px(40)).inset(frame.px(12), frame.px(2));
            frame.excerpt(strip, extras.note, {13, extras.note_color.value_or(frame.theme().highlight)});
        }
        return draw_upright(frame, area, match, look, extras);
    }
    const Rules& rules = match.game().rules();
    auto [left, field, right] = make_stage(frame, area, look, {rules.width, rules.visible_rows},
                                           std::min(2, rules.hidden_rows), style_of(match, look));
    draw_well_and_field(frame, field, area, match, look, extras);
    if (!extras.hides_figures) draw_figures(frame, area, left, match, look, extras);
    draw_hold_box(frame, left, match, look, extras);
    draw_aim(frame, left, match, extras);
    rewards_.draw_in_column(frame, left, [&](Rect place) {
        place.cut_right(frame.px(12));
        draw_glass(frame, place, look);
    });
    draw_right_column(frame, area, right, match, look, extras);
    return field;
}

FieldView GameView::draw_upright(Frame& frame, Rect area, const Match& match, const Look& look,
                                 const GameExtras& extras) const {
    const Rules& rules = match.game().rules();
    if (!extras.hides_figures) draw_figures_on_top(frame, area, match, look, extras);
    const Rect whole = area;
    if (!match.setup().palette) {
        rewards_.draw_in_line(frame, area.cut_bottom(frame.px(frame.is_upright() ? 22 : 28)),
                              [&](Rect place) { draw_glass(frame, place, look, {8, 0}); });
    }
    const int side = frame.px(frame.is_upright() && extras.aim == nullptr ? 46 : 66);
    const int gap = frame.px(frame.is_upright() ? 9 : 14);
    const int rows_above = std::min(2, rules.hidden_rows);
    const FieldView field(frame.canvas(), area.inset(side + gap + (frame.is_upright() ? frame.px(3) : 0), frame.px(6)),
                          rules.width, rules.visible_rows + rows_above, frame.px(look.cell_size),
                          style_of(match, look));
    draw_well_and_field(frame, field, whole, match, look, extras);
    const Rect well = field.rect().cut_bottom(rules.visible_rows * field.cell_size());
    Rect left{well.x - gap - side, well.y, side, area.bottom() - well.y};
    Rect right{well.right() + gap, left.y, side, left.h};
    draw_hold_box(frame, left, match, look, extras);
    draw_aim(frame, left, match, extras);
    if (match.setup().kind().has_opponent && rules.score.spins_and_chains) draw_chain(frame, left, match.game());
    draw_next_box(frame, right, match, look, extras);
    return field;
}

FieldView GameView::draw_field_alone(Frame& frame, Rect area, const Match& match, const Look& look,
                                     const GameExtras& extras) const {
    const Rules& rules = match.game().rules();
    const FieldView field(frame.canvas(), area, rules.width, rules.visible_rows + std::min(2, rules.hidden_rows),
                          frame.px(look.cell_size), style_of(match, look));
    draw_well_and_field(frame, field, area, match, look, extras);
    return field;
}

}  // namespace tetris
