#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draw/fonts.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

/// What stands between a word and the one before it. A `hyphen` shows only if a line ends there.
enum class Joint : std::uint8_t { hyphen, nothing, space, new_line };

/// What no line break may split: a word, an emoji, or a CJK character with its punctuation.
struct Word {
    Joint joint = Joint::nothing;
    double awkwardness = 0;  ///< Of starting a line with it, from 0 to 1.
    std::u32string characters;
    Picture picture;  ///< With no margin at its sides. It is empty until the word is set.
    int bottom = 0;   ///< Of the picture, from the baseline.

    [[nodiscard]] int width() const { return picture.width(); }
};

std::vector<Word> words_of(std::u32string_view text);
/// Whether any of it is Chinese, Japanese or Korean.
bool is_cjk(std::u32string_view text);

/// Below this height of letters, the bold strokes of a Han character run together, so thin ones are used.
inline constexpr int least_bold_cjk_height = 12;

/// Chooses a font for each character, and turns words into cells.
class Typesetter {
public:
    /// Airy lettering takes few cells, and so few of a mural's panels. Bold lettering reads on a phone.
    enum class Style : std::uint8_t { airy, bold };

    /// The fonts are chosen to suit the whole `text`.
    Typesetter(Fonts& fonts, std::u32string_view text, Color ink, int letter_height, Style style);

    [[nodiscard]] int letter_height() const { return letter_height_; }
    /// In cells: between two words, or for `new_line` between two lines.
    [[nodiscard]] int gap(Joint joint) const;

    /// Throws `Error` for a character that cannot be set.
    [[nodiscard]] Word set(Word word) const;

private:
    /// Null if no font has it.
    [[nodiscard]] Typeface* font_for(char32_t c) const;
    [[nodiscard]] int size_for(Typeface* font, char32_t c) const;
    void append_letters(Word& word, std::u32string_view letters) const;
    void append_run(Word& word, Typeface* font, const std::u32string& run) const;
    /// False if no font has it in colour.
    bool append_emoji(Word& word, std::u32string_view emoji) const;
    void append(Word& word, const Picture& picture, int baseline) const;

    Fonts& fonts_;
    Color ink_;
    int letter_height_;
    Style style_;
    bool has_cjk_;
    Language cjk_forms_;  ///< Whose forms of the Han characters to use.
};

/// Copies the cells of `part`, with its lower left at `corner`.
void stamp(Picture& whole, const Picture& part, Point corner);

}  // namespace tetris
