#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/color_spaces.hpp"
#include "io/system/staged_file.hpp"
#include "media/surface.hpp"

struct GifFileType;

namespace tetris {

/// Writes frames of one size as a looping GIF. The file appears only on `finish`. Its functions throw `Error`.
class GifWriter {
public:
    /// One more is needed to mark the pixels that have not changed.
    static constexpr int most_colors = 255;

    /// A pixel takes the nearest colour of the palette.
    GifWriter(const std::filesystem::path& file, Point size, const std::vector<Color>& palette);

    /// Only the `changed` parts are read.
    void add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed, std::chrono::milliseconds duration);
    void finish();

private:
    std::uint8_t index_of(Uint32 pixel);
    /// The least that holds every pixel that differs from those shown, and at least one.
    [[nodiscard]] SDL_Rect part_to_write(std::span<const SDL_Rect> changed) const;
    void check(int status) const;

    StagedFile staged_;
    std::vector<Oklab> palette_;
    std::unordered_map<std::uint32_t, std::uint8_t> indexes_;  ///< By `Color::hex`.
    std::vector<std::uint8_t> pixels_;
    std::vector<std::uint8_t> shown_;                           ///< As the frames so far leave them.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;  ///< Last, because closing it writes to `staged_`.
};

}  // namespace tetris
