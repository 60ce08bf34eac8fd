#pragma once

#include "browser/glue.hpp"
#include "media/host.hpp"

namespace tetris::browser {

/// From what has the `width`, `height` and `data` of an ImageData.
Image image_from(const val& pixels);

/// As `Host::decode_image`, but only in a job, and with no crop.
DecodedImage decode_in_browser(std::string_view bytes, const ImageRequest& request,
                               const std::filesystem::path& extension);

}  // namespace tetris::browser
