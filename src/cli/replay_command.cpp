
#include "cli/commands.hpp"
#include "cli/runner.hpp"
#include "game/game_loop.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {

void run(const ReplayCommand& command) {
    const Replay replay = load_replay(command.file);
    Runner runner(command.run, "replay");
    if (!command.run.headless) {
        runner.show(runner.launch(), [&](ui::Shell& shell) { ui::open_replay(shell, replay, shell.on_result); });
        return;
    }
    const Series series = played_through(Series(replay));
    const auto confirm = [&](const Replay& recorded, const Replay& played) {
        if (played.score == recorded.score) return;
        throw Error(tr("{0}: it records a score of {1}, but its inputs give {2}", text_of(command.file), recorded.score,
                       played.score));
    };
    const Replay played = series.record();
    confirm(replay, played);
    for (std::size_t i = 0; i < played.other_matches.size(); ++i)
        confirm(replay.other_matches[i], played.other_matches[i]);
    runner.print_and_report(result_of(series), tr("The recorded score is confirmed.") + "\n");
}

}  // namespace tetris::cli
