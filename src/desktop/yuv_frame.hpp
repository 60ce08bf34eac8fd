#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "media/surface.hpp"

namespace tetris {

/// A frame as video codecs take it: yuv420p, by the matrix of BT.709, in its limited range. ffmpeg could convert for
/// us, but only whole frames, and little changes from one of ours to the next.
class YuvFrame {
public:
    /// Both sides must be even.
    explicit YuvFrame(Point size);

    /// Converts a part, whose edges must be at even pixels.
    void update(const SDL_Surface& frame, const SDL_Rect& part);
    /// The brightness of each pixel, then the blueness of each two by two, and then their redness.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

private:
    std::size_t width_;
    std::size_t pixels_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace tetris
