#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/system/folders.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// The files of a folder that have this extension, with 2 before 10. A missing folder has none.
std::vector<std::filesystem::path> art_files_in(const std::filesystem::path& folder,
                                                std::string_view extension = ".json");

/// What the gallery shows of a script or a draft.
struct Thumbnail {
    std::string title;
    Picture picture;
    Color background = default_art_background;
    int pieces = 0;
    bool is_one_field = false;
    std::string problem;  ///< Empty unless the file is broken.
};

Thumbnail thumbnail_of(const std::filesystem::path& file);

/// Its own title, or else one made from the file's name.
std::string title_of(const Artwork& artwork, const std::filesystem::path& file);
/// The same, but empty unless somebody gave it: a file's name makes no caption.
std::string given_title_of(const Artwork& artwork, const std::filesystem::path& file);

/// With that title. Throws `Error`.
Artwork load_titled_art(const std::filesystem::path& file);

/// Gives one of the user's scripts or drafts a new title, and a script a file name to match. Returns the file. Throws
/// `Error`.
std::filesystem::path rename_art(const UserFolder& folder, const std::filesystem::path& file, const std::string& title);

/// Where a file was, and where it is now.
struct MovedFile {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// Moves a script or a draft, with any unsaved work on it, to the user's "deleted" folder. Throws `Error`.
std::vector<MovedFile> delete_art(const UserFolder& folder, const std::filesystem::path& file);
/// Takes back `delete_art`, without replacing a newer file of the same name. Returns the file. Throws `Error`.
std::filesystem::path restore_art(const std::vector<MovedFile>& deleted);

}  // namespace tetris
