// A game for a score or a win, played by people or by the bot.

#include "draw/game_figures.hpp"
#include "draw/series_view.hpp"
#include "game/series.hpp"
#include "io/game_archive.hpp"
#include "ui/links.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/practice_request.hpp"
#include "ui/play/results.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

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
        if (is_person_ && setup().faces_our_bot() && loop_->series().winner() == 0U) {
            results.is_triumph = counts_on_ladder();
            results.remark = results.is_triumph ? tr("You have beaten {0}!", seat_name(setup(), 1))
                                                : tr("This match does not count on the ladder");
        }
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

    [[nodiscard]] bool counts_on_ladder() const {
        return is_person_ && setup().faces_our_bot() && loop_->series().winner() && setup().is_standard() &&
               setup().opponent.pace_percent >= Opponent().pace_percent;
    }

    [[nodiscard]] bool seems_new() const {
        constexpr int few_lines = 4;
        return is_person_ && setup().seats() == 1 && shell_.progress.lessons.empty() &&
               game().ending() == Ending::top_out && game().tally().lines < few_lines;
    }

    void climb() {
        ++chosen_.opponent.level;
        shell_.progress.choices.game.opponent = chosen_.opponent;
        shell_.keep_progress();
        restart();
    }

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
        if (counts_on_ladder()) {
            LadderRecord& record = shell_.progress.ladder_records[setup().opponent.level - 1];
            ++(loop_->series().winner() == 0U ? record.wins : record.losses);
            shell_.keep_progress();
        }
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

    void ask_for_name() {
        ask(shell_, tr("Your name, for the high scores"), shell_.settings().name, [this](const std::string& typed) {
            const std::string name = typed.empty() ? records_->filed.entry.name : typed;
            using Problems = std::vector<std::string>;
            const auto rename = [](const GameArchive& archive, const Setup& game, const HighScore& entry,
                                   const std::string& to) {
                Problems problems;
                archive.rename(game, entry, to, problems);
                return problems;
            };
            shell_.add_chore<Problems>([&messages = shell_.messages](const Problems& all) { messages.complain(all); },
                                       rename, GameArchive(shell_.folders.user), setup(), records_->filed.entry, name);
            records_->filed.entry.name = name;
            Settings settings = shell_.settings();
            settings.name = name;
            shell_.messages.attempt([&] { shell_.preferences.change_to(settings); });
            menu_.select(0);
        });
    }

    std::vector<MenuItem> menu_items() override {
        if (is_paused()) {
            return {{tr("Resume"), [this] { resume(); }},
                    {tr("Restart"), [this] { restart(); }},
                    {tr("Settings"), [this] { open_settings(shell_); }},
                    {tr("End game"), [this] { finish(); }}};
        }
        std::vector<MenuItem> items{{tr("Play again"), [this] { restart(); }},
                                    {tr("Watch replay"), [this] { open_replay(shell_, loop_->series().record()); }},
                                    {tr("Leave"), [this] { shell_.close(); }}};
        if (counts_on_ladder() && loop_->series().winner() == 0U && setup().opponent.level < Opponent::strongest)
            items.insert(items.begin(), {tr("Next opponent"), [this] { climb(); }});
        if (seems_new())
            items.insert(items.end() - 1, {tr("Take the first lesson"), [this] { open_lessons(shell_, true); }});
        // Someone who has never given a name is asked first of all.
        if (records_->filed.place && !shell_.preferences.user_name) {
            const bool is_known = !shell_.settings().name.empty();
            items.insert(is_known ? items.end() - 1 : items.begin(),
                         {is_known ? tr("Name") : tr("Enter your name"), [this] { ask_for_name(); }, "",
                          is_known ? records_->filed.entry.name : ""});
        }
        return items;
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const BestGame& best = records_->best;
        return view_.draw(frame, area, loop_->series(), look(),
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
