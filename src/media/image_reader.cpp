#include "media/image_reader.hpp"

#include <algorithm>

#include <SDL_image.h>
#include <fmt/core.h>

#include "core/grid_geometry.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/allocation_cap.hpp"
#include "media/exif.hpp"
#include "media/surface.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr std::size_t max_pixels = std::size_t{max_image_megapixels} * 1'000'000;
/// The widest mural still gets four pixels for each cell.
constexpr int longest_kept_side = 2048;

/// Bytes in memory that remember whether a decoder asked for more than there were.
struct Source {
    SDL_RWops* memory;
    bool ran_out = false;

    SDL_RWops stream() {
        SDL_RWops stream{};
        stream.hidden.unknown.data1 = this;
        stream.size = [](SDL_RWops* self) { return SDL_RWsize(of(self).memory); };
        stream.seek = [](SDL_RWops* self, Sint64 offset, int from) {
            return SDL_RWseek(of(self).memory, offset, from);
        };
        stream.read = [](SDL_RWops* self, void* data, std::size_t size, std::size_t count) {
            const std::size_t read = SDL_RWread(of(self).memory, data, size, count);
            of(self).ran_out = read == 0;
            return read;
        };
        return stream;
    }
    static Source& of(SDL_RWops* stream) { return *static_cast<Source*>(stream->hidden.unknown.data1); }
};

Surface load_surface(std::string_view bytes, const std::filesystem::path& extension) {
    const std::string type = text_of(extension).erase(0, 1);
    AllocationCap cap(4 * max_pixels + mebibyte);
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> memory(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    Source source{memory.get()};
    SDL_RWops stream = source.stream();
    Surface surface(IMG_LoadTyped_RW(&stream, 0, type.c_str()));
    // The JPEG decoder alone says nothing of this, and makes the rest grey.
    if (source.ran_out && bytes.starts_with("\xFF\xD8")) throw Error(tr("the JPEG file is cut short"));
    if (cap.was_hit() || (surface && static_cast<std::size_t>(surface->w) * surface->h > max_pixels)) {
        throw Error(tr("the image is over the limit of {0} megapixels; scale it down first", max_image_megapixels));
    }
    if (!surface || surface->w < 1 || surface->h < 1) {
        throw Error(
            tr("it is damaged, or no image that can be read ({0}); PNG, JPEG, GIF, BMP, WebP, TIFF and SVG "
               "work, HEIC and AVIF do not",
               IMG_GetError()));
    }
    return surface;
}

/// A row at a time, so that a photo is never held twice.
Image upright_image(SDL_Surface& surface, Orientation orientation) {
    const int stride = divide_up(std::max(surface.w, surface.h), longest_kept_side);
    const int width = std::max(1, surface.w / stride);
    const int height = std::max(1, surface.h / stride);
    const auto [transposed, mirrored, flipped] = orientation;
    Image image = transposed ? Image(height, width) : Image(width, height);

    const Surface line = make_surface(surface.w, 1);
    const std::span<Uint32> pixels = pixel_row(*line, 0);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    for (int y = 0; y < height; ++y) {
        // Pixels of a transparent colour key are skipped, not written.
        std::ranges::fill(pixels, 0);
        const SDL_Rect source{0, middle_of(y, height, surface.h), surface.w, 1};
        if (SDL_BlitSurface(&surface, &source, line.get(), nullptr) != 0) throw Error(SDL_GetError());
        for (int x = 0; x < width; ++x) {
            const Uint32 pixel = pixels[middle_of(x, width, surface.w)];
            const Point shown = transposed ? Point{y, x} : Point{x, y};
            const Point at{mirrored ? image.width() - 1 - shown.x : shown.x,
                           flipped ? shown.y : image.height() - 1 - shown.y};
            image[at] = {rgb(pixel), static_cast<std::uint8_t>(pixel >> 24U)};
        }
    }
    return image;
}

}  // namespace

Image decode_image(std::string_view bytes, const std::filesystem::path& extension) {
    if (bytes.empty()) throw Error(tr("the file is empty"));
    return upright_image(*load_surface(bytes, extension), orientation_of(bytes));
}

}  // namespace tetris
