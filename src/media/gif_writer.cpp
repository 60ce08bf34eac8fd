#include "media/gif_writer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdio>

#include <gif_lib.h>

#include "art/palette_reduction.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

int write_gif_bytes(GifFileType* gif, const GifByteType* data, int size) {
    return static_cast<int>(
        std::fwrite(data, 1, static_cast<std::size_t>(size), static_cast<std::FILE*>(gif->UserData)));
}

}  // namespace

GifWriter::GifWriter(const std::filesystem::path& file, Point size, const std::vector<Color>& palette)
    : staged_(file),
      palette_(to_oklab(palette)),
      pixels_(static_cast<std::size_t>(size.x) * size.y),
      // The index after the palette's is the transparent one.
      shown_(pixels_.size(), static_cast<std::uint8_t>(palette.size())),
      gif_(EGifOpen(staged_.draft().stream(), write_gif_bytes, nullptr),
           [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
    assert(!palette.empty() && std::ssize(palette) <= most_colors);
    if (!gif_) throw Error(tr("cannot start the GIF"));
    std::vector<GifColorType> table(std::bit_ceil(std::max<std::size_t>(4, palette.size() + 1)));
    std::ranges::transform(palette, table.begin(),
                           [](Color color) { return GifColorType{color.red, color.green, color.blue}; });
    const ColorMapObject colors{static_cast<int>(table.size()), std::countr_zero(table.size()), false, table.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.x, size.y, 8, 0, &colors));

    // Not a phrase: how a GIF says that it loops for ever.
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::check(int status) const {
    if (status == GIF_OK) return;
    // A full disk is the likely cause, and has a better message.
    staged_.flush(staged_.draft().stream());
    throw Error(tr("cannot encode the GIF"));
}

SDL_Rect GifWriter::part_to_write(std::span<const SDL_Rect> changed) const {
    SDL_Rect whole{};
    for (const SDL_Rect& part : changed) {
        for (int y = part.y; y < part.y + part.h; ++y) {
            const auto differs = [&, row = static_cast<std::size_t>(y) * gif_->SWidth](int x) {
                return pixels_[row + x] != shown_[row + x];
            };
            SDL_Rect run{part.x, y, part.w, 1};
            for (; run.w > 0 && !differs(run.x); --run.w) ++run.x;
            while (run.w > 0 && !differs(run.x + run.w - 1)) --run.w;
            if (run.w > 0) SDL_UnionRect(&whole, &run, &whole);
        }
    }
    return whole.w > 0 ? whole : SDL_Rect{0, 0, 1, 1};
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
    const auto transparent = static_cast<std::uint8_t>(palette_.size());
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10), transparent};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));

    const SDL_Rect part = part_to_write(changed);
    check(EGifPutImageDesc(gif_.get(), part.x, part.y, part.w, part.h, false, nullptr));
    std::vector<GifPixelType> line(static_cast<std::size_t>(part.w));
    for (int y = part.y; y < part.y + part.h; ++y) {
        std::size_t at = static_cast<std::size_t>(y) * frame.w + part.x;
        for (GifPixelType& index : line) {
            index = pixels_[at] == shown_[at] ? transparent : pixels_[at];
            shown_[at] = pixels_[at];
            ++at;
        }
        check(EGifPutLine(gif_.get(), line.data(), part.w));
    }
}

void GifWriter::finish() {
    gif_.reset();
    staged_.commit();
}

}  // namespace tetris
