#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace tetris::cli {

/// `arguments` leaves out the program's name. Throws `UsageError`.
Command parse_command(std::vector<std::string> arguments);

}  // namespace tetris::cli
