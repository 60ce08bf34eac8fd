#pragma once

#include <filesystem>
#include <optional>

#include "tetris/art/picture.hpp"

namespace tetris {

inline constexpr int max_export_side = 4096;

/// `cell_size`, or else one that suits the picture. Throws `Error` if the image would be over `max_export_side`.
int checked_cell_size(const Picture& picture, std::optional<int> cell_size);

/// Writes the finished picture, with cells of `cell_size` pixels. Throws `Error`.
void export_png(const std::filesystem::path& file, const Artwork& artwork, std::optional<int> cell_size = std::nullopt);

}  // namespace tetris
