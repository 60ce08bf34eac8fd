#include "draw/game_figures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/match.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

std::string out_of(int count, std::optional<int> limit) {
    return limit ? fmt::format("{} / {}", count, *limit) : std::to_string(count);
}

std::string ratio_text(double amount, double whole) { return fmt::format("{:.2f}", amount / std::max(1.0, whole)); }

}  // namespace

std::vector<GameFigure> main_figures(const Match& match) {
    const Game& game = match.game();
    const Setup& setup = match.setup();
    const Tally& tally = game.tally();
    const Limits& limits = game.rules().limits;
    std::vector<GameFigure> figures{{tr("SCORE"), with_commas(tally.score)}};
    if (setup.kind().has_opponent) figures = {{tr("ATTACK"), with_commas(game.position().garbage().attack())}};
    if (game.rules().lines_per_level > 0) figures.push_back({tr("LEVEL"), std::to_string(tally.level)});
    figures.push_back({tr("LINES"), out_of(game.position().progress(), game.position().goal())});
    if (limits.pieces) figures.push_back({tr("PIECES"), out_of(tally.pieces, limits.pieces)});
    if (limits.time) {
        figures.push_back({tr("TIME LEFT"), clock_text(time_left(game).value(), true)});
        if (last_seconds(game)) figures.back().is_good = false;
    } else if (!setup.kind().is_editable) {
        figures.push_back({tr("TIME"), clock_text(game.elapsed(), !setup.kind().is_painting)});
    }
    if (setup.ranking() == Ranking::by_time) std::swap(figures.front(), figures.back());
    return figures;
}

std::vector<GameFigure> pace_figures(int pieces, Milliseconds time, int keys, int finesse_faults) {
    return {{tr("Pieces a second"), ratio_text(pieces, std::chrono::duration<double>(time).count())},
            {tr("Keys a piece"), ratio_text(keys, pieces)},
            {tr("Finesse faults"), with_commas(finesse_faults)}};
}

std::vector<GameFigure> pace_figures(const Game& game) {
    return pace_figures(game.tally().pieces, game.elapsed(), game.stats().keys, game.stats().finesse_faults);
}

std::vector<GameFigure> skill_figures(const Game& game) {
    std::vector<GameFigure> figures = pace_figures(game);
    if (game.rules().score.spins_and_chains) {
        figures.insert(figures.end(), {{tr("Back-to-back"), with_commas(game.stats().back_to_back)},
                                       {tr("Combo"), with_commas(std::max(0, game.tally().clears_in_a_row - 1))}});
    }
    return figures;
}

std::vector<GameFigure> split_figures(const Match& match, std::span<const Split> best) {
    const Setup& setup = match.setup();
    if (setup.ranking() == Ranking::none) return {};
    const bool is_race = setup.ranking() == Ranking::by_time;
    const auto merit_of = [is_race](const Split& split) { return is_race ? split.time.count() : split.score; };
    std::vector<GameFigure> figures;
    for (const Split& split : match.game().stats().splits) {
        const std::size_t index = figures.size();
        GameFigure& figure = figures.emplace_back();
        figure.caption =
            match.game().rules().limits.time ? clock_text(std::chrono::seconds(split.mark)) : lines_text(split.mark);
        figure.value = merit_text(setup, merit_of(split));
        if (index >= best.size()) continue;
        const std::int64_t more = merit_of(split) - merit_of(best[index]);
        const std::int64_t size = std::abs(more);
        figure.value = (more < 0 ? "-" : "+") +
                       (is_race ? fmt::format("{}.{:02}", size / 1000, size / 10 % 100) : with_commas(size));
        figure.is_good = is_race ? more <= 0 : more >= 0;
    }
    return figures;
}

std::string merit_text(const Setup& setup, std::int64_t merit) {
    return setup.ranking() == Ranking::by_time ? clock_text(Milliseconds(merit), true) : with_commas(merit);
}

void draw_figure_rows(Frame& frame, Rect& column, std::span<const GameFigure> figures, int size) {
    const Theme& theme = frame.theme();
    for (const auto& [caption, value, is_good] : figures) {
        Rect row = column.cut_top(frame.px(size * 3 / 2));
        const Color verdict = is_good.value_or(true) ? theme.accent : theme.alarm;
        const TextStyle style{size, is_good ? verdict : theme.text, Align::right};
        frame.text(row.cut_right(frame.text_width(value, style)), value, style);
        frame.text(row, caption, {size - 2, theme.muted});
    }
}

}  // namespace tetris
