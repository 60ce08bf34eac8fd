#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace tetris::cli {

void run(const PrintCommand& command) { print(command.text); }

}  // namespace tetris::cli
