#pragma once

#include <filesystem>

#include "tetris/art/image.hpp"

namespace tetris {

/// Replaces the file whole or not at all. Throws `Error`.
void save_png(const std::filesystem::path& file, const Image& image);

}  // namespace tetris
