#pragma once

#include <filesystem>
#include <variant>

#include "media/host.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// An image that still has to be fitted to a field, or a picture from digits, whose colours stand for pieces.
using PictureSource = std::variant<DecodedImage, Picture>;

/// Throws `Error`, naming the file.
PictureSource load_picture_source(const std::filesystem::path& file, const ImageRequest& request = {});

/// For a host's decoder.
[[noreturn]] void refuse_too_many_pixels();

}  // namespace tetris
