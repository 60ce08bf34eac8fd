// A game for a score or a win, played by people or by the bot.

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "draw/game_figures.hpp"
#include "draw/game_view.hpp"
#include "game/series.hpp"
#include "io/game_archive.hpp"
#include "io/result_file.hpp"
#include "ui/links.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/practice_request.hpp"
#include "ui/widgets/menu.hpp"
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
    for (const GameFigure& figure : figures) card.figures.emplace_back(figure.caption, figure.value);
}

Card versus_card(const Series& series) {
    const Result result = result_of(series);
    const ResultStats stats = result.stats.value_or(ResultStats{});
    const double minutes = std::max(1.0, std::chrono::duration<double>(result.elapsed).count()) / 60;
    Card card{.title = tr("Game ended"), .headline = fmt::format("{} : {}", series.wins(0), series.wins(1))};
    for (const std::size_t seat : {0U, 1U}) {
        if (series.wins(seat) == Series::wins_needed) card.title = tr("{0} wins", seat_name(series.setup(), seat));
    }
    card.figures = {{tr("Time"), clock_text(result.elapsed, true)},
                    {tr("Attack"), with_commas(stats.attack)},
                    {tr("Attack a minute"), fmt::format("{:.1f}", stats.attack / minutes)}};
    add_figures(card, pace_figures(result.tally.pieces, result.elapsed, stats.keys, stats.finesse_faults));
    if (series.setup().is_between_friends()) card.remark = tr("The figures of player 1");
    return card;
}

/// How a game went, led by the figure that its mode ranks by.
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
    card.figures.emplace_back(tr("Pieces"), with_commas(tally.pieces));
    add_figures(card, pace_figures(game));
    card.figures.emplace_back(tr("Four-line clears"), with_commas(tally.clears[3]));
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

/// The top of a table of high scores, to play against.
struct BestGame {
    std::optional<HighScore> entry;
    std::vector<Split> splits;
    std::vector<std::string> problems;
};

BestGame best_game(const GameArchive& archive, const Setup& setup) {
    BestGame best;
    const HighScores scores = archive.scores(best.problems);
    if (const auto table = scores.table_for(setup); !table.empty()) best.entry = table.front();
    if (best.entry) best.splits = archive.splits_of(*best.entry);
    return best;
}

class PlayScreen : public GameScreen {
public:
    PlayScreen(Shell& shell, const Setup& setup, bool is_person, outside::Guests guests)
        : GameScreen(shell,
                     {.people = is_person ? (setup.is_between_friends() ? 2U : 1U) : 0U,
                      .counts_down = is_person,
                      .clock_tick = clock_interval},
                     shell.on_result),
          chosen_(setup),
          is_person_(is_person),
          guests_(std::move(guests)) {
        start();
    }

    void on_return() override {
        if (!is_paused() || !is_person_) return;
        const RuleChanges next = shell_.settings().applied_to(chosen_).changes;
        if (std::exchange(next_rules_, next) != next)
            shell_.messages.tell(tr("Changed rules apply from the next game"));
    }

    [[nodiscard]] Card card() const override {
        if (is_paused()) return GameScreen::card();
        Card results = results_card(loop_->series(), records_->filed, records_->best.splits);
        if (const std::optional<std::size_t> seat = loop_->series().seat_at_fault())
            results.remark = tr("{0} was stopped", seat_name(setup(), *seat));
        if (!is_person_ || setup().ranking() == Ranking::none) return results;
        if (!setup().is_standard()) {
            results.remark = tr("Changed rules are not ranked");
        } else if (setup().ranking() == Ranking::by_time && game().ending() != Ending::lines) {
            results.remark = tr("Only a finished race is ranked");
        } else if (shell_.preferences.seed) {
            results.remark = tr("A chosen seed is not ranked");
        }
        return results;
    }

private:
    /// What the archive has to say of one game. Chores fill it in, perhaps after the game has been left.
    struct Records {
        BestGame best;
        GameArchive::Filed filed;
    };

    [[nodiscard]] const Setup& setup() const { return loop_->series().setup(); }

    void start() {
        const Setup game = shell_.preferences.new_game(chosen_);
        begin(GameLoop(outside::game_with(guests_, game, !is_person_, shell_.jobs)));
        next_rules_ = game.changes;
        shell_.speaker.change_tune();
        records_ = std::make_shared<Records>();
        if (!is_person_ || !game.is_standard()) return;
        const auto keep = [records = records_, &messages = shell_.messages](BestGame best) {
            messages.complain(best.problems);
            records->best = std::move(best);
        };
        shell_.add_chore<BestGame>(keep, best_game, GameArchive(shell_.folders.user), game);
    }

    void restart() override {
        // A false start would only clutter the list of recent games.
        if (phase() != Phase::over) file_game(is_well_begun());
        shell_.messages.attempt([this] { start(); });
    }

    void on_over() override {
        file_game(true);
        if (const std::optional<std::size_t> seat = loop_->series().seat_at_fault())
            shell_.messages.complain({loop_->series().bot_report(*seat)->message});
    }

    void file_game(bool may_be_ranked) {
        if (game().tally().pieces == 0 && loop_->series().round() == 0) return;
        may_be_ranked = may_be_ranked && is_person_ && !shell_.preferences.seed;
        const auto keep = [records = records_, &messages = shell_.messages](GameArchive::Filed filed) {
            messages.complain(filed.problems);
            records->filed = std::move(filed);
        };
        shell_.add_chore<GameArchive::Filed>(
            keep, file_in_archive, GameArchive(shell_.folders.user), loop_->series().record(),
            may_be_ranked ? high_score_of(loop_->match(), shell_.preferences.player_name()) : std::nullopt);
    }

    std::vector<MenuItem> menu_items() override {
        if (is_paused()) {
            return {{tr("Resume"), [this] { resume(); }},
                    {tr("Restart"), [this] { restart(); }},
                    {tr("Settings"), [this] { open_settings(shell_); }},
                    {tr("End game"), [this] { finish(); }}};
        }
        return {{tr("Play again"), [this] { restart(); }},
                {tr("Watch replay"), [this] { open_replay(shell_, loop_->series().record()); }},
                {tr("Leave"), [this] { shell_.close(); }}};
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const BestGame& best = records_->best;
        return view_.draw(frame, area, loop_->series(), shell_.settings().look(),
                          {.hides_pieces = is_paused() && is_person_,
                           .best = best.entry ? std::optional(merit_of(setup(), *best.entry)) : std::nullopt,
                           .best_splits = best.splits,
                           .is_for_ranking = is_person_});
    }

    std::vector<Hint> game_hints() override {
        if (phase() != Phase::over) return is_under_way() && is_person_ ? steering_hints() : std::vector<Hint>();
        std::vector<Hint> hints{
            shortcut(SDLK_v, tr("Video"), [this] { open_export(shell_, loop_->series().record()); })};
        offer_link(shell_, hints, [this] { copy_link(shell_, loop_->series().record()); });
        return hints;
    }

    Setup chosen_;  ///< Before the settings and the seed.
    bool is_person_;
    outside::Guests guests_;
    RuleChanges next_rules_;  ///< As the user last heard of them.
    std::shared_ptr<Records> records_;
};

}  // namespace

void open_game(Shell& shell, const Setup& setup, Player player, const outside::Guests& guests) {
    if (setup.kind().is_editable && player == Player::person) {
        open_practice(shell, {setup});
    } else {
        shell.open(std::make_unique<PlayScreen>(shell, setup, player == Player::person, guests));
    }
}

}  // namespace tetris::ui
