#pragma once

#include <string_view>
#include <vector>

#include "game/pattern.hpp"

namespace tetris {

inline constexpr std::size_t most_queues_in_a_pattern = 1'000'000;
/// Six lines take 15, and one more may be held.
inline constexpr std::size_t most_pieces_in_a_pattern = 16;

/// As solution-finder writes one, such as "I,*p4" or "[SZ]p2,[^T]". Throws `Error`.
Pattern parse_pattern(std::string_view text);
/// All the queues that it stands for. Throws `Error`.
std::vector<std::vector<Tetromino>> queues_in_pattern(std::string_view pattern);

}  // namespace tetris
