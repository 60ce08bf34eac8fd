#pragma once

#include <array>
#include <string_view>

// The program's files, which are all in memory. packaging/web/program.cmake builds the shipped ones into it.

namespace tetris::browser {

/// The glue keeps this one in the browser's storage. It is relative, because users see it in messages.
inline constexpr std::string_view user_folder = "tetris";
inline constexpr std::string_view export_folder = "exports";
inline constexpr std::string_view shipped_art_folder = "/shipped/config/art";
inline constexpr std::string_view catalogue_folder = "/shipped/locale";
inline constexpr std::string_view shipped_python_folder = "/shipped/config/python";
inline constexpr std::string_view usual_font = "/shipped/usual.ttf";
/// Regular and bold, for words in a picture. The page fetches them once the title shows.
inline constexpr std::array<std::string_view, 2> lettering_fonts{"/fonts/DejaVuSans.ttf", "/fonts/DejaVuSans-Bold.ttf"};

}  // namespace tetris::browser
