#pragma once

#include <filesystem>

#include "io/system/folders.hpp"

// Where things are on this system.

namespace tetris {

/// The shipped `config/art`, found from the program's own place.
std::filesystem::path shipped_art_folder();
/// The compiled translations, found from the program's own place.
std::filesystem::path catalogue_folder();
/// The one that TETRIS_HOME names, or else the system's usual place. It may not exist. Empty if there is no such place.
std::filesystem::path user_folder_path();
/// The same, created if need be.
UserFolder find_user_folder();
/// The folder that the program was started in if that was a choice, and otherwise the user's pictures or home.
std::filesystem::path folder_to_browse();
// The user's own, under whatever name and on whatever disk. They may not exist. Empty if the user has no home.
std::filesystem::path videos_folder();
std::filesystem::path pictures_folder();

/// Shows it in the system's file manager. Throws `Error`.
void open_folder(const std::filesystem::path& folder);

inline std::filesystem::path find_script(const std::filesystem::path& file) {
    return find_art_file(file, shipped_art_folder());
}

}  // namespace tetris
