#include "media/surface.hpp"

#include <algorithm>

#include "tetris/core/error.hpp"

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

}  // namespace tetris
