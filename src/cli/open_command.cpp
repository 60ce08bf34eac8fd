#include "cli/commands.hpp"
#include "cli/runner.hpp"

namespace tetris::cli {

void run(const OpenCommand& command) {
    Runner runner(command.run, "open");
    runner.show(runner.launch(), [&](ui::Shell& shell) { ui::open_file(shell, command.file); });
}

}  // namespace tetris::cli
