#include "ui/play/results.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "draw/game_figures.hpp"
#include "draw/series_view.hpp"
#include "io/result_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// A bar for each game, with this one last. Taller is more: a longer time, or a higher score.
void draw_recent(Frame& frame, Rect area, const Setup& setup, const std::vector<std::int64_t>& merits) {
    const Theme& theme = frame.theme();
    const auto [least, most] = std::ranges::minmax(merits);
    const std::int64_t best = setup.ranking() == Ranking::by_time ? least : most;
    const Rect caption = area.cut_top(frame.px(26));
    frame.text(caption, tr("LAST GAMES"), {13, theme.muted});
    frame.text(caption, merit_text(setup, best), {14, theme.highlight, Align::right});
    frame.rounded(area, theme.well, 6);
    area = area.inset(frame.px(8));
    const int width = area.w / std::max(8, static_cast<int>(merits.size()));
    const double spread = static_cast<double>(most) - static_cast<double>(least);
    for (const std::int64_t& merit : merits) {
        // From a third of the height, since a player's games differ by little.
        const double part = spread > 0 ? (static_cast<double>(merit) - static_cast<double>(least)) / spread : 0.5;
        const Rect bar =
            area.cut_left(width).inset(frame.px(2), 0).cut_bottom(static_cast<int>(area.h * (1 + 2 * part) / 3));
        const Color usual = merit == best ? theme.highlight : theme.muted;
        frame.fill(bar, &merit == &merits.back() ? theme.accent : usual);
    }
}

void add_figures(Card& card, const std::vector<GameFigure>& figures) {
    for (const GameFigure& figure : figures) card.figures.push_back({figure.caption, figure.value});
}

/// Over all the rounds.
std::vector<GameFigure> versus_figures(const Series& series, std::size_t seat) {
    const Result result = result_of(series, seat);
    const ResultStats stats = result.stats.value_or(ResultStats{});
    const double minutes = std::max(1.0, std::chrono::duration<double>(result.elapsed).count()) / 60;
    std::vector<GameFigure> figures{{"", seat_name(series.setup(), seat)},
                                    {tr("Attack"), with_commas(stats.attack)},
                                    {tr("Attack a minute"), fmt::format("{:.1f}", stats.attack / minutes)},
                                    {tr("Pieces"), with_commas(result.tally.pieces)}};
    std::ranges::move(pace_figures(result.tally.pieces, result.elapsed, stats.keys, stats.finesse_faults),
                      std::back_inserter(figures));
    return figures;
}

Card versus_card(const Series& series) {
    Card card{.title = tr("Game ended"), .headline = fmt::format("{} : {}", series.wins(0), series.wins(1))};
    if (series.winner()) card.title = tr("{0} wins", seat_name(series.setup(), *series.winner()));
    add_figures(card, versus_figures(series, 0));
    const std::vector<GameFigure> others = versus_figures(series, 1);
    for (std::size_t row = 0; row < others.size(); ++row) card.figures[row].second_value = others[row].value;
    card.figures.front().caption = clock_text(result_of(series).elapsed, true);
    card.is_triumph = series.winner() && series.setup().is_between_friends();
    return card;
}

}  // namespace

Card results_card(const Series& series, const GameArchive::Filed& filed, std::span<const Split> best_splits) {
    const Setup& setup = series.setup();
    if (setup.seats() == 2) return versus_card(series);
    const Game& game = series.match().game();
    const Tally& tally = game.tally();
    Card card{.title = game.ending() ? tr("Finished") : tr("Game ended")};
    if (game.ending() == Ending::top_out) card.title = tr("Game over");
    if (game.ending() == Ending::time) card.title = tr("Time is up");
    if (filed.place)
        card.remark = filed.place == 0U ? tr("A new best!") : tr("Number {0} in the high scores", *filed.place + 1);

    card.is_triumph = filed.place == 0U;
    const std::string time = clock_text(game.elapsed(), true);
    card.figures = {{tr("Time"), time}, {tr("Lines"), with_commas(tally.lines)}};
    if (setup.ranking() != Ranking::by_time) {
        card.headline = with_commas(tally.score);
    } else if (game.ending() == Ending::lines) {
        card.headline = time;
        card.figures[0] = {tr("Score"), with_commas(tally.score)};
    } else {
        card.headline = fmt::format("{} / {}", game.position().progress(), setup.goal_lines());
    }
    card.figures.push_back({tr("Pieces"), with_commas(tally.pieces)});
    add_figures(card, pace_figures(game));
    card.figures.push_back({tr("Four-line clears"), with_commas(tally.clears[3])});
    if (game.rules().score.spins_and_chains) {
        card.figures.insert(card.figures.end(), {{tr("T-spins"), with_commas(tally.spins)},
                                                 {tr("Best back-to-back"), with_commas(game.stats().best_back_to_back)},
                                                 {tr("Best combo"), with_commas(tally.best_combo)}});
    }

    const std::vector<GameFigure> splits = split_figures(series.match(), best_splits);
    if (splits.empty() && filed.recent.empty()) return card;
    const std::string splits_title = best_splits.empty() ? tr("SPLITS") : tr("SPLITS AGAINST YOUR BEST");
    card.draw_side = [splits, splits_title, setup, recent = filed.recent](Frame& frame, Rect side) {
        if (!splits.empty()) {
            frame.text(side.cut_top(frame.px(20)), splits_title, {13, frame.theme().muted});
            draw_figure_rows(frame, side, std::span(splits).last(std::min<std::size_t>(5, splits.size())), 17);
            side.cut_top(frame.px(12));
        }
        if (!recent.empty()) draw_recent(frame, side.cut_top(std::min(side.h, frame.px(220))), setup, recent);
    };
    return card;
}

}  // namespace tetris::ui
