#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tetris::ui {

/// Something in a folder that the window can open.
struct FolderEntry {
    /// In the order that they are listed.
    enum class Kind : std::uint8_t { parent, folder, image, script, replay, fumen, lesson, bot };

    Kind kind = Kind::folder;
    std::filesystem::path path;
};

/// The way up, and then by kind and name, without what is hidden. Throws `Error` if the folder cannot be read.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

}  // namespace tetris::ui
