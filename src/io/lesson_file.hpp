#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/lesson.hpp"
#include "io/system/folders.hpp"

namespace tetris {

inline constexpr std::string_view lesson_extension = ".lesson";
inline constexpr std::size_t most_lesson_pieces = 100;

/// Throws `Error`.
Lesson parse_lesson(std::string_view text, std::vector<std::string>& warnings);
/// It has a title even if the file gives none, and a shipped one is translated. Throws `Error`, naming the file.
Lesson load_lesson(const std::filesystem::path& file, std::vector<std::string>& warnings);

/// The shipped ones in their order, and then the user's own.
std::vector<std::filesystem::path> all_lesson_files(const Folders& folders);
/// What its progress is kept under. A shipped lesson may be given another number and keep that.
std::string lesson_key(const std::filesystem::path& file);

}  // namespace tetris
