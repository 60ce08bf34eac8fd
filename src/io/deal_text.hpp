#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tetris/core/tetromino.hpp"

namespace tetris {

/// A letter for each piece, such as "TIOLJSZ".
std::string text_of_deal(std::span<const Tetromino> deal);
/// In either case, with any spaces or commas. Throws `Error` for any other sign.
std::vector<Tetromino> parse_pieces(std::string_view text);
/// Also throws if it could not come from a 7-bag.
std::vector<Tetromino> parse_deal(std::string_view text);

}  // namespace tetris
