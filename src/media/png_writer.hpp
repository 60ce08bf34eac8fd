#pragma once

#include <string>

#include "media/surface.hpp"

namespace tetris {

/// The bytes of an 8-bit RGBA file, from a surface of `make_surface`. Throws `Error`.
std::string encode_png(SDL_Surface& image);

}  // namespace tetris
