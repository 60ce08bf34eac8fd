#pragma once

#include <string>
#include <string_view>

#include "io/system/files.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// Version 2 added `first_column`, and 3 added `well`. A file is written in the oldest version that can hold it.
inline constexpr int art_format_version = 3;

inline constexpr PerTetromino<std::string_view> color_keys{
    {"shapeI", "shapeL", "shapeJ", "shapeT", "shapeO", "shapeS", "shapeZ"}};

/// As it stands in a file: "[5, 0, 8, 1]".
std::string text_of(const Entry& entry);

inline constexpr std::size_t max_art_file_size = 16 * mebibyte;

/// Saves a changed artwork over the script that it came from, and loses nothing that was written there by hand. A new
/// title goes into the text as it is. For more, such a script is first copied, and this returns the copy.
std::optional<std::filesystem::path> revise_art(const std::filesystem::path& file, const Artwork& artwork);

}  // namespace tetris
