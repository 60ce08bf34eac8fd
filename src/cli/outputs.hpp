#pragma once

#include <filesystem>
#include <vector>

#include "cli/commands.hpp"

namespace tetris::cli {

/// Run before any command does its work. Throws `UsageError` if a file that it would write is one that it reads, and
/// `Error` if one could not be written.
void check_outputs(const Command& command);

/// The same, for files whose names are known only later.
void check_outputs(const std::vector<std::filesystem::path>& outputs, const std::vector<std::filesystem::path>& inputs);

}  // namespace tetris::cli
