#pragma once

#include <filesystem>

namespace tetris {

/// The shipped `config/art`, found from the program's own place.
std::filesystem::path shipped_art_folder();

/// `file` if it exists, or else the shipped file that "config/art/NAME.json" means.
std::filesystem::path find_art_file(const std::filesystem::path& file);

/// Where settings, scores, replays and the user's art go. Throws `Error` if there is no such place.
std::filesystem::path user_folder();

/// The folder whose scripts the gallery shows as the user's own. Throws `Error`.
inline std::filesystem::path user_art_folder() { return user_folder() / "art"; }
/// Creates the folder if need be, and returns it. Throws `Error`.
std::filesystem::path make_folder(const std::filesystem::path& folder);

}  // namespace tetris
