#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "tetris/core/color.hpp"

namespace tetris {

/// All of our strings are UTF-8, whatever the system's own encoding of paths.
std::filesystem::path path_from(std::string_view text);
std::string text_of(const std::filesystem::path& path);

/// Whether the name ends in the given lower-case extension, in any case.
bool has_extension(const std::filesystem::path& file, std::string_view extension);
bool is_image_name(const std::filesystem::path& file);

/// A user's text made safe for one line of a terminal or a label: control characters and bad bytes are replaced,
/// and what goes past `max_characters` is cut.
std::string printable(std::string_view text, std::size_t max_characters = 400);
/// The text as one argument of a shell command.
std::string shell_word(std::string_view text);

/// 12345 as "12,345".
std::string with_commas(std::int64_t number);
/// "1 piece", "2 pieces".
std::string counted(std::int64_t number, std::string_view noun);
/// As "0xRRGGBB".
std::string text_of(Color color);
/// A file name such as "08-new-year" as "New year".
std::string title_from(const std::filesystem::path& file);

}  // namespace tetris
