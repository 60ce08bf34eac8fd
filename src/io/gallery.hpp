#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris {

/// The .json files of a folder, with 2 before 10. A missing folder has none.
std::vector<std::filesystem::path> art_files_in(const std::filesystem::path& folder);

/// What the gallery shows of a file.
struct Thumbnail {
    std::string title;
    Picture picture;
    Color background = default_art_background;
    int pieces = 0;
    std::string problem;  ///< Empty unless the file is broken.
};

Thumbnail thumbnail_of(const std::filesystem::path& file);

/// Its own title, or else one made from the file's name.
std::string title_of(const Artwork& artwork, const std::filesystem::path& file);

/// With that title. Throws `Error`.
Artwork load_titled_art(const std::filesystem::path& file);

}  // namespace tetris
