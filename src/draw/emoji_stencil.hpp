#pragma once

#include "draw/fonts.hpp"

namespace tetris {

/// An emoji of a colour font in one ink, `height` cells high: its shape, with holes where it is much darker or lighter
/// than most of it, such as eyes.
Fonts::Crisp emoji_stencil(TTF_Font* font, char32_t emoji, int height);

}  // namespace tetris
