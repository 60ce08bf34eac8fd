#include "draw/typesetter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/emoji.hpp"
#include "words/line_breaks.hpp"

namespace tetris {
namespace {

constexpr int unifont_size = 16;

/// Symbols, kana, Han, Hangul and emoji, which need more cells than letters do.
bool is_detailed(char32_t c) { return c >= 0x2600 || is_in_block(c, 0x1100, 0x11FF); }
/// Hebrew, Arabic and the scripts of India, which would come out in the wrong order or unjoined.
bool needs_shaping(char32_t c) {
    return is_in_block(c, 0x590, 0xDFF) || is_in_block(c, 0xFB1D, 0xFDFF) || is_in_block(c, 0xFE70, 0xFEFC);
}

Language cjk_forms_for(std::u32string_view text) {
    if (std::ranges::any_of(text, is_kana)) return Language::japanese;
    return language_in_use() == Language::english ? Language::simplified_chinese : language_in_use();
}

/// A font's emoji at `height` cells. Each cell takes the colour that most of its pixels have, as a mean would blur the
/// eyes and leave a fringe.
Picture emoji_cells(const Image& glyph, int height) {
    // Enough for a cake with fruit and candles, and few enough to keep shading in flat bands.
    constexpr int most_colors = 12;
    // A pixel at the edge, which is partly clear, has been darkened by as much.
    constexpr int least_pure_alpha = 224;
    Picture pure(glyph.width(), glyph.height());
    glyph.for_each([&](Point at, Pixel pixel) {
        if (pixel.alpha >= least_pure_alpha) pure[at] = pixel.color;
    });
    pure = with_fewer_colors(std::move(pure), most_colors);

    const int width = std::max(1, glyph.width() * height / glyph.height());
    Picture cells(width, height);
    cells.for_each([&](Point at, const std::optional<Color>&) {
        const Point corner{at.x * glyph.width() / width, at.y * glyph.height() / height};
        const int across = std::max(1, (at.x + 1) * glyph.width() / width - corner.x);
        const int up = std::max(1, (at.y + 1) * glyph.height() / height - corner.y);
        const auto visible = std::ranges::count_if(glyph.part(corner, across, up), &Pixel::is_visible);
        const Histogram votes = histogram_of(pure.part(corner, across, up));
        // Less than half will do, so that thin things such as candles and strings stay.
        if (votes.empty() || 5 * visible < 2 * across * up) return;
        cells[at] = std::ranges::max_element(votes, {}, &Histogram::value_type::second)->first;
    });
    return cells;
}

}  // namespace

std::vector<Word> words_of(std::u32string_view text) {
    std::vector<Word> words;
    Joint joint = Joint::new_line;
    // Any emoji breaks lines as this one does, whatever characters spell it.
    constexpr char32_t some_emoji = 0x1F600;
    char32_t last = 0;
    for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
        const std::size_t emoji = emoji_length(text.substr(at));
        const char32_t c = emoji > 0 ? some_emoji : text[at];
        length = std::max<std::size_t>(emoji, 1);
        if (c == U'\n') {
            // A blank line is a word with no letters.
            if (joint == Joint::new_line && !words.empty()) words.push_back({.joint = joint});
            joint = Joint::new_line;
        } else if (c == U' ' || c == U'\t' || c == 0x3000) {
            joint = std::max(joint, Joint::space);
        } else if (!leaves_no_mark(c)) {
            if (joint == Joint::space && cling(last, c)) {
                words.back().characters += U' ';
            } else if (joint != Joint::nothing) {
                words.push_back({.joint = joint});
            } else if (may_break_between(last, c)) {
                words.push_back({.awkwardness = awkwardness_of_break(last, text.substr(at))});
            }
            words.back().characters += text.substr(at, length);
            // It asks for the sign as text, which must still be known when the word is set.
            if (text.substr(at + length).starts_with(U'\uFE0E')) words.back().characters += U'\uFE0E';
            joint = Joint::nothing;
            last = c;
        }
    }
    return words;
}

bool is_cjk(std::u32string_view text) {
    return std::ranges::any_of(text, [](char32_t c) { return is_in_block(c, 0x3001, 0xD7FF); });
}

Typesetter::Typesetter(Fonts& fonts, std::u32string_view text, Color ink, int letter_height, Style style)
    : fonts_(fonts),
      ink_(ink),
      letter_height_(letter_height),
      style_(style),
      has_cjk_(is_cjk(text)),
      cjk_forms_(cjk_forms_for(text)) {}

int Typesetter::gap(Joint joint) const {
    if (joint == Joint::space) return letter_height_ * 2 / 3;
    if (style_ == Style::airy) return letter_height_ / 3;
    return letter_height_ / (joint == Joint::new_line ? 4 : 6);
}

Word Typesetter::set(Word word) const {
    const std::u32string_view text = word.characters;
    std::size_t unset = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::u32string_view emoji = text.substr(at, emoji_length(text.substr(at)));
        if (!emoji.empty()) {
            append_letters(word, text.substr(unset, at - unset));
            unset = append_emoji(word, emoji) ? at + emoji.size() : at;
        }
        at += std::max<std::size_t>(emoji.size(), 1);
    }
    append_letters(word, text.substr(unset));
    return word;
}

Typeface* Typesetter::font_for(char32_t c) const {
    const std::string sign = utf8::utf32to8(std::u32string{c});
    if (needs_shaping(c)) throw Error(tr("the script of \"{0}\" cannot be set letter by letter", sign));
    // Not a phrase: patterns for fontconfig. DejaVu is hinted for small sizes, and bold except beside the thin
    // strokes of CJK. Unifont is drawn cell by cell, and so is far crisper there than any outline.
    const bool is_thin = has_cjk_ && (style_ == Style::airy || letter_height_ < least_bold_cjk_height);
    std::string pattern = is_thin ? "DejaVu Sans,Unifont" : "DejaVu Sans,Unifont:bold";
    if (is_detailed(c) && style_ == Style::bold) {
        pattern = fmt::format("{}DejaVu Sans,WenQuanYi Micro Hei{}", info_of(cjk_forms_).font_families,
                              is_thin ? "" : ":bold");
    } else if (is_detailed(c)) {
        pattern = letter_height_ <= 12 ? "Unifont\\-JP,Unifont,Unifont Upper" : "WenQuanYi Micro Hei,DejaVu Sans";
    }
    return fonts_.font_with(c, pattern + ":color=false");
}

int Typesetter::size_for(Typeface* font, char32_t c) const {
    // Not a phrase: a font's name.
    if (font->family().starts_with("Unifont")) {
        return unifont_size * std::max(1, (letter_height_ + 5) / 11);
    }
    // A capital is about three quarters of the size.
    const int size = (letter_height_ * 11 + 4) / 8;
    return is_detailed(c) && style_ == Style::airy ? std::max(unifont_size, size) : size;
}

void Typesetter::append_letters(Word& word, std::u32string_view letters) const {
    std::u32string run;
    Typeface* font = nullptr;
    for (const char32_t c : letters) {
        if (leaves_no_mark(c)) continue;
        Typeface* const next = font != nullptr && is_combining(c) ? font : font_for(c);
        if (font != nullptr && next != font) append_run(word, font, std::exchange(run, {}));
        font = next;
        if (font != nullptr) {
            run += c;
        } else if (!append_emoji(word, {&c, 1})) {
            throw Error(tr("no installed font has the character \"{0}\" ({1})", utf8::utf32to8(std::u32string{c}),
                           fmt::format("U+{:04X}", static_cast<std::uint32_t>(c))));
        }
    }
    if (font != nullptr) append_run(word, font, run);
}

void Typesetter::append_run(Word& word, Typeface* font, const std::u32string& run) const {
    const Typeface::Crisp crisp = font->render_crisp(run, size_for(font, run.front()));
    Picture picture(crisp.ink.width(), crisp.ink.height());
    crisp.ink.for_each([&](Point at, std::uint8_t ink) {
        if (ink != 0) picture[at] = ink_;
    });
    append(word, picture, crisp.baseline);
}

bool Typesetter::append_emoji(Word& word, std::u32string_view emoji) const {
    const Image glyph = fonts_.render_emoji(std::u32string(emoji));
    if (glyph.width() == 0) return false;
    // It spans the line from above the capitals to the tails below, and no face can be made out in fewer than 16 cells.
    const int height = std::max(16, letter_height_ * 7 / 4);
    append(word, emoji_cells(glyph, height), (height - letter_height_) / 2);
    return true;
}

void Typesetter::append(Word& word, const Picture& picture, int baseline) const {
    Bounds bounds = bounds_of(picture);
    if (bounds.width == 0) bounds.corner.y = baseline;
    const int left = word.width() == 0 ? 0 : word.width() + gap(Joint::nothing);
    const int bottom = std::min(word.bottom, bounds.corner.y - baseline);
    const int top = std::max(word.bottom + word.picture.height(), bounds.corner.y + bounds.height - baseline);
    word.picture = word.picture.part({0, bottom - word.bottom}, left + bounds.width, top - bottom);
    word.bottom = bottom;
    stamp(word.picture, picture, {left - bounds.corner.x, -baseline - bottom});
}

void stamp(Picture& whole, const Picture& part, Point corner) {
    part.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) whole[corner + at] = cell;
    });
}

}  // namespace tetris
