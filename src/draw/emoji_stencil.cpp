#include "draw/emoji_stencil.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/color_spaces.hpp"
#include "media/surface.hpp"

namespace tetris {
namespace {

bool is_solid_pixel(Uint32 pixel) { return pixel >> 24U >= 128; }

float usual_lightness(const SDL_Surface& glyph) {
    std::vector<float> all;
    for (int y = 0; y < glyph.h; ++y) {
        for (const Uint32 pixel : pixel_row(glyph, y)) {
            if (is_solid_pixel(pixel)) all.push_back(to_oklab(rgb(pixel)).lightness);
        }
    }
    std::ranges::sort(all);
    return all.empty() ? 0 : all[all.size() / 2];
}

}  // namespace

Fonts::Crisp emoji_stencil(TTF_Font* font, char32_t emoji, int height) {
    constexpr float least_contrast = 0.2F;
    const Surface glyph(TTF_RenderGlyph32_Blended(font, emoji, {255, 255, 255, 255}));
    if (!glyph) return {};
    const float usual = usual_lightness(*glyph);
    const auto is_ink = [usual](Uint32 pixel) {
        return is_solid_pixel(pixel) && std::abs(to_oklab(rgb(pixel)).lightness - usual) < least_contrast;
    };

    // Such a font has its pictures in one large size, so each cell goes by most of its pixels.
    const int width = std::max(1, glyph->w * height / glyph->h);
    Fonts::Crisp crisp{{width, height}, height / 8};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int left = x * glyph->w / width;
            const int top = y * glyph->h / height;
            const int across = std::max(1, (x + 1) * glyph->w / width - left);
            const int down = std::max(1, (y + 1) * glyph->h / height - top);
            std::ptrdiff_t inked = 0;
            for (int row = top; row < top + down; ++row) {
                inked += std::ranges::count_if(pixel_row(*glyph, row).subspan(left, across), is_ink);
            }
            crisp.ink[{x, height - 1 - y}] = 5 * inked >= 3 * across * down ? 1 : 0;
        }
    }
    return crisp;
}

}  // namespace tetris
