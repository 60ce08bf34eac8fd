#pragma once

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace tetris::cli {

void add_flags(CLI::App& app, PaintCommand& paint);
/// Throws `UsageError` if the flags contradict each other.
void check_paint(const PaintCommand& paint);

}  // namespace tetris::cli
