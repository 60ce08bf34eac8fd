#include "draw/game_view.hpp"

#include <array>

#include <fmt/core.h>

#include "core/color_spaces.hpp"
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

void Callouts::draw(Frame& frame, Rect& column) const {
    for (const std::string& line : lines_) {
        frame.text(column.cut_top(frame.px(24)), line, {18, frame.theme().highlight});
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

void draw_figures(Frame& frame, Rect& column, const Game& game) {
    const Tally& tally = game.tally();
    const Limits& limits = game.rules().limits;
    frame.figure(column, tr("SCORE"), with_commas(tally.score), 26);
    if (game.rules().lines_per_level > 0) frame.figure(column, tr("LEVEL"), std::to_string(tally.level));
    frame.figure(column, tr("LINES"), out_of(tally.lines, limits.lines));
    if (limits.pieces) frame.figure(column, tr("PIECES"), out_of(tally.pieces, limits.pieces));
    if (limits.time) {
        frame.figure(column, tr("TIME LEFT"),
                     clock_text(std::chrono::ceil<std::chrono::seconds>(*limits.time - game.elapsed())));
    } else {
        frame.figure(column, tr("TIME"), clock_text(game.elapsed()));
    }
}

}  // namespace

void draw_game_field(const FieldView& view, const Game& game, bool ghost) {
    view.draw_field(game.field());
    if (game.ending()) return;
    const RotationSystem& rotation = *game.rules().rotation;
    if (ghost)
        view.draw_ghost(rotation.cells(game.position().ghost()),
                        mix(play_palette[game.piece().type], rgb(0x606878), 30));
    view.draw_cells(rotation.cells(game.piece()), {game.piece().type});
}

void GameView::on_event(const Event& event, const Game& game, const Look& look) {
    callouts_.on_event(event, game);
    if (look.reduced_motion) return;
    effects_.flash_rows(event.clear.rows);
    if (event.kind == Event::Kind::hard_dropped) {
        effects_.add_trail(game.rules().rotation->cells(event.piece), event.rows_dropped,
                           play_palette[event.piece.type]);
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

Rect GameView::draw(Frame& frame, Rect area, const Match& match, const Look& look,
                    const std::optional<HighScore>& best) const {
    const Game& game = match.game();
    const Rules& rules = game.rules();
    const Theme& theme = frame.theme();
    const BlockStyle style{play_palette, play_relief, look.piece_marks};
    auto [left, field, right] =
        make_stage(frame, area, look, {rules.width, rules.visible_rows}, std::min(2, rules.hidden_rows), style);
    draw_well(frame, field, rules.visible_rows, theme.well, true);
    draw_game_field(field, game, look.ghost);
    effects_.draw(frame, field, theme.text);

    const int preview_size = frame.px(look.preview_cell_size);
    std::vector<Block> pieces;
    if (const std::optional<Tetromino> held = game.position().held()) {
        pieces.push_back({*held, game.position().can_hold() ? std::nullopt : std::optional(theme.raised)});
    }
    if (rules.hold) draw_piece_box(frame, left, tr("HOLD"), pieces, 1, preview_size, style);
    draw_figures(frame, left, game);
    callouts_.draw(frame, left);

    pieces.clear();
    for (const Tetromino type : game.position().preview()) {
        if (pieces.size() < most_previews) pieces.push_back({type});
    }
    const int footer = frame.px(130);
    right.h -= footer;
    if (!pieces.empty()) {
        draw_piece_box(frame, right, tr("NEXT"), pieces, static_cast<int>(pieces.size()), preview_size, style);
    }
    const Setup& setup = match.record().setup;
    frame.figure(right, setup.is_standard() ? tr("GAME") : tr("CHANGED RULES"), setup.title(), 18);
    if (best) frame.figure(right, tr("BEST"), merit_text(setup, *best));
    return field.rect();
}

}  // namespace tetris
