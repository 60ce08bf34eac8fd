#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/runner.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {

void run(const ReplayCommand& command) {
    const Replay replay = load_replay(command.file);
    Runner runner(command.run, "replay");
    if (!command.run.headless) {
        runner.show(runner.launch(), [&](ui::App& app) { app.screens().open_replay(replay, app.reporter()); });
        return;
    }
    Match match(replay);
    match.finish();
    if (const std::int64_t score = match.game().tally().score; score != replay.score) {
        throw Error(
            tr("{0}: it records a score of {1}, but its inputs give {2}", text_of(command.file), replay.score, score));
    }
    runner.print_and_report(result_of(match), tr("The recorded score is confirmed.") + "\n");
}

}  // namespace tetris::cli
