#pragma once

#include <string_view>

#include "tetris/art/picture.hpp"

namespace tetris {

/// Reads rows of ten digits, top first, as typed or as saved by a spreadsheet. A digit is the piece that must leave
/// the cell, and becomes that piece's default colour. Throws `Error`, naming the line.
Picture parse_digit_picture(std::string_view text);

}  // namespace tetris
