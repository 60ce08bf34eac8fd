#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "media/surface.hpp"

struct st_gif;

namespace tetris {

/// Encodes frames of one size as a looping GIF, in memory.
class GifWriter {
public:
    /// One more is needed to mark the pixels that have not changed.
    static constexpr int most_colors = 255;

    /// The frames may have only these colours. Throws `Error`.
    GifWriter(Point size, const std::vector<Color>& colors);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add_frame(const SDL_Surface& frame, std::chrono::milliseconds duration);
    /// The bytes of the file. Throws `Error`.
    std::string finish();

private:
    std::unordered_map<std::uint32_t, std::uint8_t> indexes_;  ///< By `Color::hex`.
    std::string bytes_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;  ///< Last, because closing it writes to `bytes_`.
};

}  // namespace tetris
