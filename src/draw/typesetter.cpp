#include "draw/typesetter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "core/color_spaces.hpp"
#include "core/grid_geometry.hpp"
#include "media/surface.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/line_breaks.hpp"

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

/// An emoji of a colour font in one ink, `height` cells high: its shape, with holes where it is much darker or lighter
/// than most of it, such as eyes.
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

bool is_between(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
/// Symbols, kana, Han, Hangul and emoji, which need more cells than letters do.
bool is_detailed(char32_t c) { return c >= 0x2600 || is_between(c, 0x1100, 0x11FF); }
/// Control characters, joiners, variation selectors, and what only modifies an emoji: keycaps, skin tones and tags.
bool leaves_no_mark(char32_t c) {
    return c < U' ' || is_between(c, 0x7F, 0x9F) || is_between(c, 0x200B, 0x200F) || is_between(c, 0xFE00, 0xFE0F) ||
           c == 0xFEFF || c == 0x20E3 || is_between(c, 0x1F3FB, 0x1F3FF) || is_between(c, 0xE0020, 0xE007F);
}
/// Hebrew, Arabic and the scripts of India, which would come out in the wrong order or unjoined.
bool needs_shaping(char32_t c) {
    return is_between(c, 0x590, 0xDFF) || is_between(c, 0xFB1D, 0xFDFF) || is_between(c, 0xFE70, 0xFEFC);
}

}  // namespace

std::vector<Word> words_of(const std::u32string& characters) {
    std::vector<Word> words;
    Joint joint = Joint::new_line;
    for (const char32_t c : characters) {
        if (c == U'\n') {
            // A blank line is a word with no letters.
            if (joint == Joint::new_line && !words.empty()) words.push_back({.joint = joint});
            joint = Joint::new_line;
        } else if (c == U' ' || c == U'\t' || c == 0x3000) {
            joint = std::max(joint, Joint::space);
        } else if (!leaves_no_mark(c)) {
            if (joint == Joint::space && cling(words.back().characters.back(), c)) {
                words.back().characters += U' ';
            } else if (joint != Joint::nothing || may_break_between(words.back().characters.back(), c)) {
                words.push_back({.joint = joint});
            }
            words.back().characters += c;
            joint = Joint::nothing;
        }
    }
    return words;
}

bool is_cjk(std::u32string_view text) {
    return std::ranges::any_of(text, [](char32_t c) { return is_between(c, 0x3001, 0xD7FF); });
}

void Typesetter::set(Word& word) {
    std::u32string run;
    TTF_Font* font = nullptr;
    for (const char32_t c : word.characters) {
        TTF_Font* const next = font != nullptr && is_combining(c) ? font : font_for(c);
        if (font != nullptr && next != font) append_run(word, font, std::exchange(run, {}));
        font = next;
        if (font != nullptr) {
            run += c;
        } else {
            append(word, color_emoji(c));
        }
    }
    if (font != nullptr) append_run(word, font, run);
}

TTF_Font* Typesetter::font_for(char32_t c) {
    const std::string sign = utf8::utf32to8(std::u32string{c});
    if (needs_shaping(c)) throw Error(tr("the script of \"{0}\" cannot be set letter by letter", sign));
    // Not a phrase: patterns for fontconfig. DejaVu is hinted for small sizes, and bold except beside the thin
    // strokes of CJK. Unifont is drawn cell by cell, and so is far crisper there than any outline.
    const char* pattern = has_cjk_ ? "DejaVu Sans,Unifont:color=false" : "DejaVu Sans,Unifont:bold:color=false";
    if (is_detailed(c)) {
        pattern = letter_height_ <= 12 ? "Unifont\\-JP,Unifont,Unifont Upper:color=false"
                                       : "WenQuanYi Micro Hei,DejaVu Sans:color=false";
    }
    return fonts_.font_with(c, pattern);
}

Fonts::Crisp Typesetter::color_emoji(char32_t c) {
    // Not a phrase: a pattern for fontconfig.
    TTF_Font* const font = fonts_.font_with(c, "emoji:color=true");
    Fonts::Crisp crisp = font != nullptr ? emoji_stencil(font, c, size_for(font, c)) : Fonts::Crisp{};
    if (bounds_of(crisp.ink, [](std::uint8_t ink) { return ink != 0; }).width == 0) {
        throw Error(tr("no installed font has the character \"{0}\" ({1})", utf8::utf32to8(std::u32string{c}),
                       fmt::format("U+{:04X}", static_cast<std::uint32_t>(c))));
    }
    return crisp;
}

int Typesetter::size_for(TTF_Font* font, char32_t c) const {
    constexpr int unifont_size = 16;
    const char* const family = TTF_FontFaceFamilyName(font);
    // Not a phrase: a font's name.
    if (family != nullptr && std::string_view(family).starts_with("Unifont")) {
        return unifont_size * std::max(1, (letter_height_ + 5) / 11);
    }
    // A capital is about three quarters of the size.
    const int size = (letter_height_ * 11 + 4) / 8;
    return is_detailed(c) ? std::max(unifont_size, size) : size;
}

void Typesetter::append_run(Word& word, TTF_Font* font, const std::u32string& run) {
    append(word, fonts_.render_crisp(font, run, size_for(font, run.front())));
}

void Typesetter::append(Word& word, const Fonts::Crisp& crisp) const {
    const Bounds bounds = bounds_of(crisp.ink, [](std::uint8_t ink) { return ink != 0; });
    const int left = word.width == 0 ? 0 : word.width + gap(Joint::nothing);
    crisp.ink.for_each([&](Point at, std::uint8_t ink) {
        if (ink != 0) word.cells.push_back({left + at.x - bounds.corner.x, at.y - crisp.baseline});
    });
    word.width = left + bounds.width;
}

}  // namespace tetris
