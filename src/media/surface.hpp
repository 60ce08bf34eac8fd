#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include <SDL_surface.h>

#include "tetris/art/image.hpp"

namespace tetris {

/// The bytes of an 8-bit RGBA file, from a surface of `make_surface`. Throws `Error`.
std::string encode_png(SDL_Surface& image);

struct FreeSurface {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};
using Surface = std::unique_ptr<SDL_Surface, FreeSurface>;

/// In SDL's ARGB8888. Throws `Error` if there is no memory for it.
Surface make_surface(int width, int height);
Surface surface_of(const Image& image);
Image image_of(const SDL_Surface& surface);

/// A row of a 32-bit surface, counted from the top.
inline std::span<Uint32> pixel_row(const SDL_Surface& surface, int y) {
    return {static_cast<Uint32*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch / 4,
            static_cast<std::size_t>(surface.w)};
}

}  // namespace tetris
