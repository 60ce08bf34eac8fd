#include "media/gif_writer.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdio>

#include <cgif.h>

#include "art/palette_reduction.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

int write_gif_bytes(void* stream, const std::uint8_t* data, std::size_t size) {
    return std::fwrite(data, 1, size, static_cast<std::FILE*>(stream)) == size ? 0 : -1;
}

}  // namespace

GifWriter::GifWriter(const std::filesystem::path& file, Point size, const std::vector<Color>& palette)
    : staged_(file),
      stream_(staged_.create(staged_.draft())),
      palette_(to_oklab(palette)),
      pixels_(static_cast<std::size_t>(size.x) * size.y),
      gif_(nullptr, cgif_close) {
    assert(!palette.empty() && std::ssize(palette) <= most_colors);
    std::vector<std::uint8_t> table;
    for (const Color color : palette) table.insert(table.end(), {color.red, color.green, color.blue});
    // The file's table has a power of two of entries, at least four here. cgif marks unchanged pixels with the last
    // if that is spare, but otherwise with an index past the table, which strict readers refuse.
    const std::size_t entries = std::bit_ceil(std::max<std::size_t>(4, palette.size() + 1)) - 1;
    table.resize(3 * entries);

    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(entries);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.x);
    config.height = static_cast<std::uint16_t>(size.y);
    config.pWriteFn = write_gif_bytes;
    config.pContext = stream_.get();
    gif_.reset(cgif_newgif(&config));
    if (!gif_) throw Error(tr("cannot start the GIF"));
}

std::uint8_t GifWriter::index_of(Uint32 pixel) {
    const auto [entry, is_new] = indexes_.try_emplace(rgb(pixel).hex());
    if (is_new) entry->second = static_cast<std::uint8_t>(nearest(palette_, to_oklab(rgb(pixel))));
    return entry->second;
}

void GifWriter::add_frame(const SDL_Surface& frame, std::span<const SDL_Rect> changed,
                          std::chrono::milliseconds duration) {
    for (const SDL_Rect& part : changed) {
        for (int y = part.y; y < part.y + part.h; ++y) {
            const std::span<const Uint32> row = pixel_row(frame, y);
            std::uint8_t* const indexes = &pixels_[static_cast<std::size_t>(y) * frame.w];
            for (int x = part.x; x < part.x + part.w; ++x) {
                // Most pixels are like the one before, which saves looking them up.
                indexes[x] = x > part.x && row[x] == row[x - 1] ? indexes[x - 1] : index_of(row[x]);
            }
        }
    }
    CGIF_FrameConfig config{};
    config.pImageData = pixels_.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>(duration.count() / 10);
    // A failure here is remembered, and reported on closing.
    cgif_addframe(gif_.get(), &config);
    staged_.flush(stream_.get());
}

void GifWriter::finish() {
    const int result = cgif_close(gif_.release());
    staged_.flush(stream_.get());
    if (result != CGIF_OK) throw Error(tr("cannot encode the GIF"));
    stream_.reset();
    staged_.commit();
}

}  // namespace tetris
