#pragma once

#include <string>
#include <string_view>

#include "tetris/art/script.hpp"

namespace tetris {

inline constexpr int art_format_version = 1;

inline constexpr PerTetromino<std::string_view> color_keys{
    {"shapeI", "shapeL", "shapeJ", "shapeT", "shapeO", "shapeS", "shapeZ"}};

/// As it stands in a file: "[5, 0, 8, 1]".
std::string text_of(const Entry& entry);

}  // namespace tetris
