#include "cli/commands.hpp"
#include "cli/runner.hpp"

namespace tetris::cli {

void run(const OpenCommand& command) {
    Runner runner(command.run, "open");
    runner.show(runner.launch(), [&](ui::App& app) { app.screens().open_file(command.file); });
}

}  // namespace tetris::cli
