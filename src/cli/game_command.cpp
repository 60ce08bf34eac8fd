#include "bot/bot.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/runner.hpp"
#include "game/game_loop.hpp"
#include "io/game_archive.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {

void run(const GameCommand& command) {
    using Start = GameCommand::Start;
    Runner runner(command.run, std::string(GameCommand::start_names[static_cast<std::size_t>(command.start)]));
    ui::Launch launch = runner.launch();
    launch.preferences.seed = command.seed;
    launch.preferences.swap_up_and_space = command.start == Start::gamepad;
    const bool is_bot = command.start == Start::bot;
    const Setup setup = launch.preferences.new_game(command.setup);

    if (command.run.headless) {
        if (!is_bot) warn_of(tr("--headless has no keys to press, so the pieces just fall"));
        const Series series = played_through(Series(setup, bot::seats_for(setup, is_bot)));
        const GameArchive::Filed filed = GameArchive(launch.folders.user).file(series.record(), std::nullopt);
        const std::optional<std::filesystem::path>& replay = filed.replay;
        warn_of(filed.problems);
        runner.print_and_report(result_of(series), replay ? tr("Replay: {0}", printable(text_of(*replay))) + "\n" : "");
        return;
    }
    const auto open_screens = [&](ui::Shell& shell) {
        ui::open_title(shell, command.setup);
        if (command.start != Start::title) {
            ui::open_game(shell, command.setup, is_bot ? ui::Player::bot : ui::Player::person);
        }
    };
    runner.show(std::move(launch), open_screens, result_of(Series(setup)));
}

}  // namespace tetris::cli
