#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "media/host.hpp"

namespace tetris {

struct ImageFormat {
    /// What the reader must treat in a way of its own.
    enum class Kind : std::uint8_t { plain, jpeg, drawing, layers };

    const char* name;
    const char* loader;  ///< The operation of libvips.
    Kind kind = Kind::plain;
    bool is_lossy = false;

    /// ImageMagick counts only the frames that it is asked to read.
    [[nodiscard]] bool hides_frames() const;
};

/// Only formats that hold nothing but a picture are let through: libvips and ImageMagick would also take documents and
/// scripts, which can name other files. Throws `Error` for anything else, and for an image that is
/// too large if opening it would already decode it.
ImageFormat format_of(std::string_view bytes, const std::filesystem::path& extension);

/// Throws `Error` if an image of so many pixels is over the limit.
void check_pixel_count(std::int64_t pixels);

/// Whether the file is an animation of which libvips sees only the first frame.
bool has_unread_frames(std::string_view bytes);

/// Where libvips cannot read a BMP, SDL turns it into a PNG. Empty for all else. Throws `Error`.
std::optional<std::string> png_in_place_of(std::string_view bytes);

}  // namespace tetris
