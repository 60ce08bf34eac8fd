#include "draw/text_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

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

/// More than the largest mural could show of the narrowest letter.
constexpr std::size_t most_characters = 2000;

/// What stands between a word and the one before it.
enum class Joint : std::uint8_t { nothing, space, new_line };

/// What no line break may split: a word, or a CJK character with its punctuation.
struct Word {
    Joint joint = Joint::nothing;
    std::u32string characters;
    std::vector<Point> cells;  ///< From its left edge and the baseline.
    int width = 0;
};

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

/// Chooses a font for each character, and turns words into cells.
class Typesetter {
public:
    Typesetter(Fonts& fonts, std::optional<int> letter_height, bool has_cjk)
        : fonts_(fonts), letter_height_(letter_height.value_or(has_cjk ? 9 : 8)), has_cjk_(has_cjk) {}

    [[nodiscard]] int letter_height() const { return letter_height_; }
    [[nodiscard]] int gap(Joint joint) const { return letter_height_ * (joint == Joint::space ? 2 : 1) / 3; }

    void set(Word& word) {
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

private:
    /// Null if no plain font has it.
    TTF_Font* font_for(char32_t c) {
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

    /// Many systems have their emoji only in colour.
    Fonts::Crisp color_emoji(char32_t c) {
        // Not a phrase: a pattern for fontconfig.
        TTF_Font* const font = fonts_.font_with(c, "emoji:color=true");
        Fonts::Crisp crisp = font != nullptr ? emoji_stencil(font, c, size_for(font, c)) : Fonts::Crisp{};
        if (bounds_of(crisp.ink, [](std::uint8_t ink) { return ink != 0; }).width == 0) {
            throw Error(tr("no installed font has the character \"{0}\" ({1})", utf8::utf32to8(std::u32string{c}),
                           fmt::format("U+{:04X}", static_cast<std::uint32_t>(c))));
        }
        return crisp;
    }

    [[nodiscard]] int size_for(TTF_Font* font, char32_t c) const {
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

    void append_run(Word& word, TTF_Font* font, const std::u32string& run) {
        append(word, fonts_.render_crisp(font, run, size_for(font, run.front())));
    }

    void append(Word& word, const Fonts::Crisp& crisp) const {
        const Bounds bounds = bounds_of(crisp.ink, [](std::uint8_t ink) { return ink != 0; });
        const int left = word.width == 0 ? 0 : word.width + gap(Joint::nothing);
        crisp.ink.for_each([&](Point at, std::uint8_t ink) {
            if (ink != 0) word.cells.push_back({left + at.x - bounds.corner.x, at.y - crisp.baseline});
        });
        word.width = left + bounds.width;
    }

    Fonts& fonts_;
    int letter_height_;
    bool has_cjk_;
};

/// Words in lines, and how much room they take.
class TextBlock {
public:
    TextBlock(std::span<const Word> words, const Typesetter& setter, int widest) : setter_(&setter) {
        for (const Word& word : words) {
            const int gap = setter.gap(word.joint);
            if (word.joint == Joint::new_line || lines_.back().width + gap + word.width > widest) {
                lines_.push_back({.words = {&word, 1}, .width = word.width});
            } else {
                Line& line = lines_.back();
                line = {.words = {line.words.data(), line.words.size() + 1}, .width = line.width + gap + word.width};
            }
            width_ = std::max(width_, lines_.back().width);
        }
    }

    [[nodiscard]] std::size_t line_count() const { return lines_.size(); }

    /// Least for even lines that break at spaces, in a block that is somewhat wider than high.
    [[nodiscard]] double ugliness() const {
        const auto count = static_cast<double>(lines_.size());
        double sum = std::abs(std::log((width_ + 1) / (count * 2.4 * setter_->letter_height())));
        for (const Line& line : lines_) {
            sum +=
                (2.5 * (width_ - line.width) / (width_ + 1) + (line.words[0].joint == Joint::nothing ? 2 : 0)) / count;
        }
        return sum;
    }

    [[nodiscard]] Picture picture(Color ink) const {
        std::vector<Point> cells;
        int floor = 0;
        for (const Line& line : lines_) {
            int top = setter_->letter_height();
            int bottom = -setter_->letter_height() / 4;
            for (const Word& word : line.words) {
                for (const Point cell : word.cells) {
                    top = std::max(top, cell.y + 1);
                    bottom = std::min(bottom, cell.y);
                }
            }
            Point pen{(width_ - line.width) / 2, floor - setter_->gap(Joint::nothing) - top};
            for (const Word& word : line.words) {
                if (&word != line.words.data()) pen.x += setter_->gap(word.joint);
                for (const Point cell : word.cells) cells.push_back(pen + cell);
                pen.x += word.width;
            }
            floor = pen.y + bottom;
        }
        Picture picture(width_, -floor);
        for (const Point cell : cells) picture[cell + Point{0, -floor}] = ink;
        return cropped(picture);
    }

private:
    struct Line {
        std::span<const Word> words;
        int width = 0;
    };

    const Typesetter* setter_;
    std::vector<Line> lines_;
    int width_ = 0;
};

TextBlock best_block(const std::vector<Word>& words, const Typesetter& setter, std::optional<int> widest_line) {
    const int narrowest = std::ranges::max_element(words, {}, &Word::width)->width;
    if (widest_line && narrowest > *widest_line) {
        throw Error(tr("the longest word is {0} cells wide, and a line has only {1}", narrowest, *widest_line));
    }
    const int widest = std::min(widest_line.value_or(max_mural_side), max_mural_side);
    TextBlock best(words, setter, widest);
    // Whoever has chosen a width or broken the lines wants no more breaks than are needed.
    const auto paragraphs = static_cast<std::size_t>(std::ranges::count(words, Joint::new_line, &Word::joint));
    const bool keeps_count = widest_line || (paragraphs > 1 && best.line_count() == paragraphs);
    for (int width = narrowest; width < widest; ++width) {
        TextBlock block(words, setter, width);
        if (keeps_count && block.line_count() > best.line_count()) continue;
        if (block.ugliness() < best.ugliness()) best = std::move(block);
    }
    return best;
}

[[noreturn]] void refuse_long_text() {
    throw Error(tr("the text is too long for a mural, which has at most {0} panels and {1} cells a side",
                   max_mural_panels, max_mural_side));
}

}  // namespace

Picture text_picture(Fonts& fonts, std::string_view text, Color ink, const TextLayout& layout) {
    if (!utf8::is_valid(text.begin(), text.end())) throw Error(tr("the text is not valid UTF-8"));
    const int height = layout.letter_height.value_or(least_letter_height);
    if (height < least_letter_height || height > most_letter_height) {
        throw Error(tr("letters must be from {0} to {1} cells high", least_letter_height, most_letter_height));
    }
    const std::u32string characters = utf8::utf8to32(std::string(text));
    if (characters.size() > most_characters * least_letter_height / height) refuse_long_text();

    std::vector<Word> words = words_of(characters);
    const bool has_cjk = std::ranges::any_of(characters, [](char32_t c) { return is_between(c, 0x3001, 0xD7FF); });
    Typesetter setter(fonts, layout.letter_height, has_cjk);
    for (Word& word : words) setter.set(word);
    if (std::ranges::all_of(words, [](const Word& word) { return word.cells.empty(); })) {
        throw Error(tr("the text is blank"));
    }

    Picture picture = best_block(words, setter, layout.widest_line).picture(ink);
    const int panels = divide_up(picture.width(), art_field_width - 1) * divide_up(picture.height(), art_picture_rows);
    if (panels > max_mural_panels || std::max(picture.width(), picture.height()) > max_mural_side) refuse_long_text();
    return picture;
}

Picture with_words(Fonts& fonts, const Picture& picture, const Words& words, int most_side) {
    if (words.text.empty()) return picture;
    const Picture subject = cropped(picture);
    const Picture text = text_picture(fonts, words.text, words.ink, {.letter_height = words.letter_height});
    const int gap = subject.width() == 0 ? 0 : 3;
    const bool is_beside = words.side == Words::Side::left || words.side == Words::Side::right;
    const bool words_first = words.side == Words::Side::left || words.side == Words::Side::below;
    const Picture& first = words_first ? text : subject;
    const Picture& second = words_first ? subject : text;
    Picture whole = is_beside
                        ? Picture(first.width() + gap + second.width(), std::max(first.height(), second.height()))
                        : Picture(std::max(first.width(), second.width()), first.height() + gap + second.height());
    if (std::max(whole.width(), whole.height()) > most_side) {
        throw Error(tr("the words do not fit in {0} by {1} cells; use fewer", most_side, most_side));
    }
    int along = 0;
    for (const Picture* part : {&first, &second}) {
        const Point corner = is_beside ? Point{along, (whole.height() - part->height()) / 2}
                                       : Point{(whole.width() - part->width()) / 2, along};
        part->for_each([&](Point at, const std::optional<Color>& cell) { whole[corner + at] = cell; });
        along += gap + (is_beside ? part->width() : part->height());
    }
    return whole;
}

}  // namespace tetris
