#pragma once

#include <memory>

#include "media/host.hpp"
#include "media/typeface.hpp"

namespace tetris {

/// Read by SDL_ttf. Null if the file holds no such font.
std::unique_ptr<Typeface> open_font(const FontFile& file);

}  // namespace tetris
