// A controller of seigot/tetris at play, shown for whoever is writing it: what it asked for, what came of that, and
// what it printed.

#include <fmt/format.h>

#include "draw/game_figures.hpp"
#include "io/game_archive.hpp"
#include "io/system/files.hpp"
#include "ui/links.hpp"
#include "ui/pages.hpp"
#include "ui/play/game_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// How often the bot's files are looked at.
constexpr Milliseconds source_look{300};

/// The bot's file, and the other Python files beside it.
std::vector<FileWatch> sources_of(const outside::BotProgram& bot) {
    std::vector<FileWatch> sources{FileWatch(bot.file)};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(bot.file.parent_path(), ignored)) {
        if (has_extension(entry.path(), ".py")) sources.emplace_back(entry.path());
    }
    return sources;
}

std::string asked_text(const ControllerMove& move) {
    const std::string text = move.rows == 0 ? tr("direction {0}, x {1}, drop", move.direction, move.x)
                                            : tr("direction {0}, x {1}, fall {2}", move.direction, move.x, move.rows);
    return move.holds ? tr("hold, {0}", text) : text;
}

std::vector<GameFigure> sources_of_points(const Game& game) {
    const Tally& tally = game.tally();
    const ScoreTable& table = game.rules().score;
    std::vector<GameFigure> figures;
    const auto add = [&](const std::string& what, int times, int points) {
        figures.push_back({tr("{0} × {1}", what, times), with_commas(std::int64_t{times} * points)});
    };
    for (int rows = 1; rows <= 4; ++rows) add(lines_text(rows), tally.clears[rows - 1], table.plain[rows]);
    add(tr("Field emptied"), tally.perfect_clears, table.perfect_clear[1]);
    add(tr("Game over"), tally.top_outs, table.wipe);
    figures.push_back({tr("Rows dropped"), with_commas(game.steps()->counts().drop_points)});
    figures.push_back({tr("Score"), with_commas(tally.score), true});
    return figures;
}

class ControllerScreen : public GameScreen {
public:
    ControllerScreen(Shell& shell, outside::BotProgram bot, Setup setup)
        : GameScreen(shell, {.kind = Kind::watched, .people = 0, .clock_tick = clock_interval}, shell.on_result),
          bot_(std::move(bot)),
          setup_(std::move(setup)) {
        start(Phase::playing);
    }

    void update(Milliseconds passed) override {
        since_look_ += passed;
        if (since_look_ >= source_look) look_for_changes();
        guest().listen();
        // The time for which the game has stood still is the bot's thinking, and must not be played over again.
        const bool hurries = is_stepping_ || loop_->series().is_waiting();
        const int steps = steps_played();
        GameScreen::update(hurries ? Milliseconds() : passed);
        // Once to take the answer, and once to play it.
        for (int skip = 0; skip < 2 && hurries && steps_played() == steps; ++skip) loop_->skip_to_next_change();
        if (steps_played() > steps && std::exchange(is_stepping_, false) && !loop_->is_over()) set_phase(Phase::paused);
    }

    std::optional<Milliseconds> next_update() override {
        return earliest(GameScreen::next_update(), std::optional(source_look - since_look_));
    }

private:
    [[nodiscard]] outside::OutsideBot& guest() const {
        return dynamic_cast<outside::OutsideBot&>(*loop_->series().adviser(0));
    }
    [[nodiscard]] int steps_played() const { return game().steps()->counts().steps; }

    void start(Phase phase) {
        sources_ = sources_of(bot_);
        const double speed = loop_ ? loop_->speed() : 1;
        begin(GameLoop(outside::game_with({bot_}, setup_, true, shell_.jobs)), phase);
        while (loop_->speed() != speed) loop_->change_speed(speed > 1 ? 1 : -1);
        is_stepping_ = is_filed_ = false;
    }

    void restart() override {
        shell_.messages.attempt([this] { start(is_paused() ? Phase::paused : Phase::playing); });
    }

    void look_for_changes() {
        since_look_ = {};
        if (!std::ranges::any_of(sources_, &FileWatch::has_changed)) return;
        shell_.messages.tell(tr("The bot was saved, so the game has started again"));
        restart();
    }

    void go_to_next_level() {
        setup_.contest_level = setup_.contest_level % max_contest_level + 1;
        setup_ = outside::by_steps(setup_, shell_.preferences.seed);
        restart();
    }

    void on_over() override {
        // Closing the screen ends the game once more.
        if (std::exchange(is_filed_, true)) return;
        if (loop_->series().seat_at_fault()) shell_.messages.log(guest().report()->message);
        if (steps_played() == 0) return;
        const auto complain = [&messages = shell_.messages](const GameArchive::Filed& filed) {
            messages.complain(filed.problems);
        };
        shell_.add_chore<GameArchive::Filed>(complain, file_in_archive, GameArchive(shell_.folders.user),
                                             loop_->series().record(), std::optional<HighScore>());
    }

    void step() {
        set_phase(Phase::playing);
        is_stepping_ = true;
    }

    [[nodiscard]] std::string status() const {
        const std::string game_text = tr("Level {0}, seed {1}", setup_.contest_level, setup_.seed);
        if (phase() == Phase::over) return tr("The end  ·  {0}", game_text);
        return is_paused() ? tr("Paused  ·  {0}", game_text) : tr("{0}  ·  {1}x", game_text, loop_->speed());
    }

    void draw_last_step(Frame& frame, Rect& panel) const {
        const std::optional<ControllerSteps::Step>& step = game().steps()->last_step();
        if (!step) return frame.paragraph(panel, tr("Waiting for the first move"), {15, frame.theme().muted});
        const auto& [asked, made] = *step;
        const bool is_as_asked = !made || (made->direction == asked.direction && made->pivot.x == asked.x);
        const std::string made_text = made ? tr("direction {0}, x {1}, y {2}", made->direction, made->pivot.x,
                                                game().rules().visible_rows - 1 - made->pivot.y)
                                           : tr("stored in the hold box");
        const BotReport& report = *guest().report();
        const std::vector<GameFigure> figures{
            {tr("Asked"), asked_text(asked)},
            {tr("Made"), made_text, is_as_asked ? std::nullopt : std::optional(false)},
            {tr("Longest thinking (ms)"),
             with_commas(std::chrono::round<Milliseconds>(report.longest_thinking).count())}};
        draw_figure_rows(frame, panel, figures, 16);
    }

    /// Its last lines, for as many as there is room.
    void draw_printed(Frame& frame, Rect panel) const {
        const int line_height = frame.px(18);
        if (panel.h < 3 * line_height) return;
        frame.text(panel.cut_top(frame.px(30)), tr("PRINTED"), {13, frame.theme().muted});
        frame.rounded(panel, frame.theme().well, 6);
        panel = panel.inset(frame.px(6));
        // The bot has often answered for the next step already. After a fault, its last words are what counts.
        const bool shows_fault = loop_->series().seat_at_fault() && phase() == Phase::over;
        const std::string printed = guest().printed_for(steps_played() + (shows_fault ? 1 : 0));
        std::vector<std::string_view> lines;
        for (std::string_view rest = printed; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            lines.push_back(line.substr(0, line.find('\r')));
        }
        const auto room = static_cast<std::size_t>(std::max(0, panel.h / line_height));
        for (const std::string_view line : std::span(lines).last(std::min(room, lines.size())))
            frame.text(panel.cut_top(line_height), line, {13, frame.theme().text});
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        const bool is_over = phase() == Phase::over;
        draw_transport_header(frame, area, bot_.name, status(), is_over);
        Rect panel =
            frame.is_upright() ? area.cut_bottom(frame.px(is_over ? 230 : 170)) : area.cut_right(area.w * 9 / 20);
        panel = panel.inset(frame.px(16), frame.px(frame.is_upright() ? 4 : 14));
        if (loop_->series().seat_at_fault() && is_over) {
            frame.excerpt(panel, guest().report()->message, {16, frame.theme().alarm});
        } else if (is_over) {
            frame.text(panel.cut_top(frame.px(24)), tr("WHERE THE POINTS CAME FROM"), {13, frame.theme().muted});
            draw_figure_rows(frame, panel, sources_of_points(game()), 16);
        } else {
            draw_last_step(frame, panel);
        }
        draw_printed(frame, panel);
        return view_.draw(frame, area, loop_->series(), look(), {}, true);
    }

    std::vector<Hint> game_hints() override {
        std::vector<Hint> hints{restart_hint(), shortcut(SDLK_l, tr("Next level"), [this] { go_to_next_level(); })};
        if (phase() != Phase::over) {
            hints.insert(hints.begin(), shortcut(SDLK_RIGHT, tr("Step"), [this] { step(); }));
            return hints;
        }
        hints.push_back(
            shortcut(SDLK_w, tr("Watch replay"), [this] { open_replay(shell_, loop_->series().record()); }));
        offer_link(shell_, hints, [this] { copy_link(shell_, loop_->series().record()); });
        return hints;
    }

    outside::BotProgram bot_;
    Setup setup_;
    std::vector<FileWatch> sources_;
    Milliseconds since_look_{};
    bool is_filed_ = false;
    bool is_stepping_ = false;
};

class BotWarningScreen : public Screen {
public:
    BotWarningScreen(Shell& shell, outside::BotProgram bot) : shell_(shell), bot_(std::move(bot)) {}

    void draw(Frame& frame, Rect area) override {
        Rect column = area.centred(std::min(area.w - frame.px(32), frame.px(520)), frame.px(380));
        draw_heading(frame, column, tr("Run this bot?"));
        const std::filesystem::path shown = shell_.page != nullptr ? bot_.file.filename() : bot_.file;
        frame.paragraph(column, text_of(shown), {16, frame.theme().accent});
        frame.paragraph(column,
                        shell_.page != nullptr ? tr("A bot is a program. It can change what this site keeps in your "
                                                    "browser, so run only one that you trust.")
                                               : tr("A bot is a program. It can do anything with your files that you "
                                                    "can, so run only one that you trust."),
                        {16, frame.theme().text});
        menu_.draw(frame, column, items());
    }

    std::vector<Hint> hints() override {
        return {
            {{Arrow::up, Arrow::down}, tr("Choose")}, shell_.controls.accept_hint(tr("Select")), shell_.back_hint()};
    }

    void on_navigate(Navigation navigation) override {
        navigation == Navigation::back ? shell_.close() : menu_.navigate(items(), navigation);
    }

private:
    std::vector<MenuItem> items() {
        // The safe answer is the one that a stray Enter gives.
        return {{tr("Cancel"), [this] { shell_.close(); }},
                {tr("Run it"), [this] { shell_.messages.attempt([this] { run(); }); }}};
    }

    void run() {
        if (bot_.kind == outside::BotProgram::Kind::controller) {
            open_controller(shell_, bot_, outside::by_steps({}, shell_.preferences.seed));
        } else {
            open_game(shell_, {.changes = usual_field}, Player::bot, {bot_});
        }
        shell_.dismiss(*this);
    }

    Shell& shell_;
    outside::BotProgram bot_;
    Menu menu_;
};

}  // namespace

void open_controller(Shell& shell, const outside::BotProgram& bot, const Setup& setup) {
    shell.open(std::make_unique<ControllerScreen>(shell, bot, setup));
}

void offer_to_run_bot(Shell& shell, const std::filesystem::path& path) {
    shell.open(std::make_unique<BotWarningScreen>(shell, outside::find_bot(path)));
}

}  // namespace tetris::ui
