#pragma once

#include <string>
#include <string_view>

#include "game/high_scores.hpp"

namespace tetris {

/// Throws `Error`.
HighScores parse_scores(std::string_view text);
std::string format_scores(const HighScores& scores);

}  // namespace tetris
