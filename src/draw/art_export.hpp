#pragma once

#include <filesystem>
#include <optional>

#include "tetris/art/script.hpp"

namespace tetris {

inline constexpr int max_export_side = 4096;

/// Writes the finished picture to a .png file, or its building to a .gif file, with cells of `cell_size` pixels.
/// Throws `Error`, also if the image would be over `max_export_side`.
void export_art(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size = std::nullopt);

}  // namespace tetris
