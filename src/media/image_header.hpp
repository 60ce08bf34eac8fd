#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tetris {

/// ImageMagick decodes a whole image before it tells the size, so the headers of its formats are read here. Empty if
/// the file is none of BMP, XPM, ICO, CUR, PCX, PNM and XCF.
std::optional<std::int64_t> pixels_in_header(std::string_view bytes);

/// Likewise for TGA, which has no signature: ask only if the file's name says TGA.
std::optional<std::int64_t> pixels_in_tga_header(std::string_view bytes);

}  // namespace tetris
