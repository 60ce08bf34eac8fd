#include "bot/bot.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/runner.hpp"
#include "game/game_loop.hpp"
#include "io/game_archive.hpp"
#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

Series played_with_no_window(const GameCommand& command, const Setup& setup, bool is_bot) {
    if (!command.guests[0] && !command.guests[1]) return played_through(Series(setup, bot::seats_for(setup, is_bot)));
    std::optional<Series> played;
    // Ctrl+C must end the bots too.
    run_interruptibly("", [&](const ReportProgress& report) {
        const outside::Waiting waiting{[report] { report(no_progress); },
                                       [](std::string_view text) { write_text(stderr, text); }};
        played = played_through(outside::game_with(command.guests, setup, is_bot, JobRunner::at_once(), waiting));
    });
    return played.value();
}

}  // namespace

void run(const GameCommand& command) {
    using Start = GameCommand::Start;
    // A controller of seigot/tetris plays in its default mode.
    const Start named = command.guests[0] ? Start::title : command.start;
    Runner runner(command.run, std::string(GameCommand::start_names[static_cast<std::size_t>(named)]));
    ui::Launch launch = runner.launch();
    launch.preferences.seed = command.seed;
    launch.preferences.swap_up_and_space = command.start == Start::gamepad;
    const bool is_bot = command.start == Start::bot;
    const Setup setup = command.setup.is_by_steps ? command.setup : launch.preferences.new_game(command.setup);

    if (command.run.headless) {
        if (!is_bot) warn_of(tr("--headless has no keys to press, so the pieces just fall"));
        const Series series = played_with_no_window(command, setup, is_bot);
        const GameArchive::Filed filed = GameArchive(launch.folders.user).file(series.record(), std::nullopt);
        const std::optional<std::filesystem::path>& replay = filed.replay;
        warn_of(filed.problems);
        runner.print_and_report(result_of(series), replay ? tr("Replay: {0}", printable(text_of(*replay))) + "\n" : "");
        if (const std::optional<std::size_t> seat = series.seat_at_fault())
            throw Error(series.bot_report(*seat)->message);
        return;
    }

    const auto open_screens = [&](ui::Shell& shell) {
        ui::open_title(shell, setup.is_by_steps ? Setup() : command.setup);
        if (setup.is_by_steps) {
            ui::open_controller(shell, command.guests[0].value(), setup);
        } else if (command.start != Start::title) {
            ui::open_game(shell, command.setup, is_bot ? ui::Player::bot : ui::Player::person, command.guests);
        }
    };
    runner.show(std::move(launch), open_screens, result_of(Series(setup)));
}

}  // namespace tetris::cli
