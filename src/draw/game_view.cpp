#include "draw/game_view.hpp"

#include <array>

#include <fmt/core.h>

#include "art/contrast.hpp"
#include "core/color_spaces.hpp"
#include "draw/clearing.hpp"
#include "draw/stage.hpp"
#include "game/palette.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {

namespace {

constexpr Milliseconds callout_time{1500};

/// Nothing for a plain lock or a single.
std::vector<std::string> callouts_for(const Clear& clear) {
    constexpr std::array sizes{Phrase("SINGLE"), Phrase("DOUBLE"), Phrase("TRIPLE"), Phrase("TETRIS")};
    std::vector<std::string> lines;
    if (clear.back_to_back) lines.push_back(tr("BACK-TO-BACK"));
    if (clear.spin != Spin::none) lines.push_back(clear.spin == Spin::mini ? tr("MINI T-SPIN") : tr("T-SPIN"));
    if (clear.lines > (clear.spin == Spin::none ? 1 : 0)) lines.push_back(sizes[clear.lines - 1].text());
    if (clear.combo > 0) lines.push_back(tr("{0} COMBO", clear.combo));
    if (clear.perfect) lines.push_back(tr("PERFECT CLEAR"));
    return lines;
}

}  // namespace

void Callouts::on_event(const Event& event, const Game& game) {
    std::vector<std::string> lines = callouts_for(event.clear);
    if (event.kind == Event::Kind::level_up) {
        // Under those of the clear that has just brought it.
        if (left_ == callout_time) lines = lines_;
        lines.push_back(tr("LEVEL {0}", game.tally().level));
    }
    if (event.kind == Event::Kind::wiped) lines = {tr("FIELD WIPED")};
    if (lines.empty()) return;
    lines_ = std::move(lines);
    left_ = callout_time;
}

void Callouts::update(Milliseconds passed) {
    left_ -= std::min(left_, passed);
    if (left_ == Milliseconds::zero()) lines_.clear();
}

void Callouts::draw(Frame& frame, Rect& column, int size, Align align) const {
    for (const std::string& line : lines_) {
        frame.text(column.cut_top(frame.px(size + 6)), line, {size, frame.theme().highlight, align});
    }
}
namespace {

constexpr int most_previews = 7;

std::string out_of(int count, std::optional<int> limit) {
    return limit ? fmt::format("{} / {}", count, *limit) : std::to_string(count);
}

/// The time of a race, or else the score.
std::string merit_text(const Setup& setup, const HighScore& entry) {
    return setup.ranking() == Ranking::by_time ? clock_text(entry.time, true) : with_commas(entry.score);
}

struct GameFigure {
    std::string caption;
    std::string value;
};

/// The score comes first.
std::vector<GameFigure> figures_of(const Game& game) {
    const Tally& tally = game.tally();
    const Limits& limits = game.rules().limits;
    std::vector<GameFigure> figures{{tr("SCORE"), with_commas(tally.score)}};
    if (game.rules().lines_per_level > 0) figures.push_back({tr("LEVEL"), std::to_string(tally.level)});
    figures.push_back({tr("LINES"), out_of(game.position().progress(), game.position().goal())});
    if (limits.pieces) figures.push_back({tr("PIECES"), out_of(tally.pieces, limits.pieces)});
    if (limits.time) {
        figures.push_back(
            {tr("TIME LEFT"), clock_text(std::chrono::ceil<std::chrono::seconds>(*limits.time - game.elapsed()))});
    } else {
        figures.push_back({tr("TIME"), clock_text(game.elapsed())});
    }
    return figures;
}

/// A game with colours of its own is a picture being painted.
BlockStyle style_of(const Match& match, const Look& look) {
    const std::optional<Palette>& own = match.record().setup.palette;
    return own ? BlockStyle{*own, art_relief} : BlockStyle{play_palette, play_relief, look.piece_marks};
}

/// Empty for the theme's own.
std::optional<Color> backdrop_of(const Match& match) {
    const std::optional<Palette>& own = match.record().setup.palette;
    if (!own) return std::nullopt;
    Picture colors(static_cast<int>(own->values.size()), 1);
    std::ranges::copy(own->values, colors.begin());
    return contrasting_background(colors, field_backgrounds[1]);
}

std::string title_of_game(const Setup& setup) { return setup.palette ? tr("Fair painting") : setup.title(); }

std::string setup_caption(const Setup& setup) { return setup.is_standard() ? tr("GAME") : tr("CHANGED RULES"); }

}  // namespace

void draw_hold_box(Frame& frame, Rect& column, const Match& match, const Look& look) {
    const Game& game = match.game();
    if (!game.rules().hold) return;
    std::vector<Block> pieces;
    if (const std::optional<Tetromino> held = game.position().held()) {
        pieces.push_back({*held, game.position().can_hold() ? std::nullopt : std::optional(frame.theme().raised)});
    }
    draw_piece_box(frame, column, tr("HOLD"), pieces, 1, frame.px(look.preview_cell_size), style_of(match, look),
                   backdrop_of(match));
}

void draw_next_box(Frame& frame, Rect& column, const Match& match, const Look& look) {
    const Game& game = match.game();
    std::vector<Block> pieces;
    for (const Tetromino type : game.position().preview()) {
        if (pieces.size() < most_previews) pieces.push_back({type});
    }
    if (pieces.empty()) return;
    draw_piece_box(frame, column, tr("NEXT"), pieces, static_cast<int>(pieces.size()), frame.px(look.preview_cell_size),
                   style_of(match, look), backdrop_of(match));
}

void draw_game_field(const FieldView& view, const Game& game, const std::optional<Palette>& ghost) {
    view.draw_field(game.field());
    if (game.ending()) return;
    const RotationSystem& rotation = *game.rules().rotation;
    if (ghost)
        view.draw_ghost(rotation.cells(game.position().ghost()), mix((*ghost)[game.piece().type], rgb(0x606878), 30));
    view.draw_cells(rotation.cells(game.piece()), {game.piece().type});
}

void GameView::on_event(const Event& event, const Match& match, const Look& look) {
    const Game& game = match.game();
    callouts_.on_event(event, game);
    if (look.reduced_motion) return;
    effects_.flash_rows(event.clear.rows);
    if (event.kind == Event::Kind::hard_dropped) {
        effects_.add_trail(game.rules().rotation->cells(event.piece), event.rows,
                           style_of(match, look).palette[event.piece.type]);
    }
}

void GameView::update(Milliseconds passed) {
    effects_.update(passed);
    callouts_.update(passed);
}

std::optional<Milliseconds> GameView::next_update() const {
    if (effects_.is_active()) return Milliseconds::zero();
    return callouts_.time_left();
}

void GameView::draw_well_and_field(Frame& frame, const FieldView& field, const Match& match, const Look& look,
                                   const FullRows* full_rows) const {
    const Game& game = match.game();
    const Color well = backdrop_of(match).value_or(frame.theme().well);
    const Theme& theme = frame.theme();
    draw_well(frame, field, game.rules().visible_rows, well, true);
    draw_faintly(frame.canvas(), field, goal_, well);
    if (full_rows != nullptr) {
        field.draw_field(full_rows->field);
        draw_clearing(frame.canvas(), field, full_rows->rows, full_rows->progress, well);
    } else {
        draw_game_field(field, game, look.ghost ? std::optional(style_of(match, look).palette) : std::nullopt);
    }
    effects_.draw(frame, field, theme.text);
}

Rect GameView::draw(Frame& frame, Rect area, const Match& match, const Look& look, const std::optional<HighScore>& best,
                    const FullRows* full_rows) const {
    const Game& game = match.game();
    const Rules& rules = game.rules();
    auto [left, field, right] = make_stage(frame, area, look, {rules.width, rules.visible_rows},
                                           std::min(2, rules.hidden_rows), style_of(match, look));
    draw_well_and_field(frame, field, match, look, full_rows);

    draw_hold_box(frame, left, match, look);
    const std::vector<GameFigure> figures = figures_of(game);
    for (const GameFigure& figure : figures)
        frame.figure(left, figure.caption, figure.value, &figure == figures.data() ? 26 : 24);
    callouts_.draw(frame, left);

    const int footer = frame.px(130);
    right.h -= footer;
    draw_next_box(frame, right, match, look);
    const Setup& setup = match.record().setup;
    frame.figure(right, setup_caption(setup), title_of_game(setup), 18);
    if (setup.palette) frame.figure(right, tr("SEED"), std::to_string(setup.seed), 18);
    if (best) frame.figure(right, tr("BEST"), merit_text(setup, *best));
    return field.rect();
}

Rect GameView::draw_upright(Frame& frame, Rect area, const Match& match, const Look& look,
                            const FullRows* full_rows) const {
    const Game& game = match.game();
    const Rules& rules = game.rules();
    const Setup& setup = match.record().setup;
    const Theme& theme = frame.theme();
    frame.text(area.cut_top(frame.px(50)), title_of_game(setup), {32, theme.text, Align::centre});
    if (!setup.is_standard())
        frame.text(area.cut_top(frame.px(18)), setup_caption(setup), {13, theme.muted, Align::centre});
    Rect row = area.cut_top(frame.px(56));
    std::vector<GameFigure> figures = figures_of(game);
    if (setup.palette) figures.push_back({tr("SEED"), std::to_string(setup.seed)});
    const int width = row.w / static_cast<int>(figures.size());
    for (const auto& [caption, value] : figures) {
        Rect place = row.cut_left(width);
        frame.text(place.cut_top(frame.px(20)), caption, {13, theme.muted, Align::centre});
        frame.text(place, value, {figures.size() > 4 ? 20 : 25, theme.text, Align::centre});
    }

    const int side = frame.px(66);
    const int gap = frame.px(12);
    const int rows_above = std::min(2, rules.hidden_rows);
    const FieldView field(frame.canvas(), area.inset(side + gap, frame.px(6)), rules.width,
                          rules.visible_rows + rows_above, frame.px(look.cell_size), style_of(match, look));
    draw_well_and_field(frame, field, match, look, full_rows);
    Rect well = field.rect().cut_bottom(rules.visible_rows * field.cell_size());
    Rect left{well.x - gap - side, well.y, side, area.bottom() - well.y};
    Rect right{well.right() + gap, left.y, side, left.h};
    draw_hold_box(frame, left, match, look);
    draw_next_box(frame, right, match, look);
    well.cut_top(well.h / 5);
    callouts_.draw(frame, well, 28, Align::centre);
    return field.rect();
}

}  // namespace tetris
