#include "media/surface.hpp"

#include <algorithm>
#include <bit>

#include <png.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

Surface make_surface(int width, int height) {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) throw Error(SDL_GetError());
    return surface;
}

Surface surface_of(const Image& image) {
    Surface surface = make_surface(image.width(), image.height());
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::transform(image.row(y), pixel_row(*surface, image.height() - 1 - y).begin(),
                               [](Pixel pixel) { return Uint32{pixel.alpha} << 24U | pixel.color.hex(); });
    }
    return surface;
}

Image image_of(const SDL_Surface& surface) {
    Image image(surface.w, surface.h);
    for (int y = 0; y < surface.h; ++y) {
        std::ranges::transform(pixel_row(surface, y), image.row(surface.h - 1 - y).begin(),
                               [](Uint32 pixel) { return Pixel{rgb(pixel), static_cast<std::uint8_t>(pixel >> 24U)}; });
    }
    return image;
}

std::string encode_png(SDL_Surface& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.w);
    png.height = static_cast<png_uint_32>(image.h);
    png.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    // Pictures of flat squares shrink to far less than this. If one does not, the first try tells the size.
    png_alloc_size_t size = PNG_IMAGE_SIZE(png) / 16 + 1024;
    std::string bytes;
    while (size > bytes.size()) {
        bytes.resize(size);
        if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels, image.pitch, nullptr) != 0) {
            bytes.resize(size);
            return bytes;
        }
    }
    throw Error(tr("cannot encode the PNG ({0})", std::string(png.message)));
}

}  // namespace tetris
