#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tetris/core/color.hpp"

namespace tetris {

/// As in our files: "0xRRGGBB".
std::string text_of(Color color);
/// As on screen: "#RRGGBB".
std::string label_of(Color color);

/// What stands after any "0x" or "#", without the spaces around it.
std::string_view hex_digits_of(std::string_view text);
/// Six hex digits, with or without a prefix. A published file has seven, of which the last six count.
std::optional<Color> color_from(std::string_view text);
/// For what is typed. Throws `Error` unless it is "black" or "white", or has just six digits.
Color parse_color(std::string_view text);

}  // namespace tetris
