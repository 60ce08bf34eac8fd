#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "game/match.hpp"

namespace tetris::cli {

struct PaintedSource {
    Painting painting;                 ///< With its title, author and background.
    std::vector<std::string> choices;  ///< What `--auto` chose.
    bool auto_would_keep_more = false;
    std::optional<Replay> replay;
};

/// Paints the command's image or text, and writes nothing. Throws `Error`.
PaintedSource paint_source(const PaintCommand& command);

}  // namespace tetris::cli
