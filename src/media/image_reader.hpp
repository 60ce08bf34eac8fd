#pragma once

#include <filesystem>
#include <string_view>

#include "tetris/art/image.hpp"

namespace tetris {

inline constexpr int max_image_megapixels = 70;

/// Decodes whatever SDL2_image reads, upright by its EXIF tag, and thinned out if it is far larger than any picture
/// needs. `extension` helps with formats that have no signature. Throws `Error`.
Image decode_image(std::string_view bytes, const std::filesystem::path& extension = {});

}  // namespace tetris
