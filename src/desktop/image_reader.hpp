#pragma once

#include <filesystem>
#include <string_view>

#include "media/host.hpp"

namespace tetris {

/// Decodes with libvips. The image comes out upright and in sRGB. `extension` helps with formats that have no
/// signature. Any thread may call this. Throws `Error`.
DecodedImage decode_image(std::string_view bytes, const ImageRequest& request = {},
                          const std::filesystem::path& extension = {});

}  // namespace tetris
