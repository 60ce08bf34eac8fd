#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/fonts.hpp"

namespace tetris {

/// What stands between a word and the one before it.
enum class Joint : std::uint8_t { nothing, space, new_line };

/// What no line break may split: a word, or a CJK character with its punctuation.
struct Word {
    Joint joint = Joint::nothing;
    std::u32string characters;
    std::vector<Point> cells;  ///< From its left edge and the baseline.
    int width = 0;
};

std::vector<Word> words_of(const std::u32string& characters);
/// Whether any of it is Chinese, Japanese or Korean.
bool is_cjk(std::u32string_view text);

/// Chooses a font for each character, and turns words into cells.
class Typesetter {
public:
    Typesetter(Fonts& fonts, std::optional<int> letter_height, bool has_cjk)
        : fonts_(fonts), letter_height_(letter_height.value_or(has_cjk ? 9 : 8)), has_cjk_(has_cjk) {}

    [[nodiscard]] int letter_height() const { return letter_height_; }
    [[nodiscard]] int gap(Joint joint) const { return letter_height_ * (joint == Joint::space ? 2 : 1) / 3; }

    void set(Word& word);

private:
    /// Null if no plain font has it.
    TTF_Font* font_for(char32_t c);
    /// Many systems have their emoji only in colour.
    Fonts::Crisp color_emoji(char32_t c);
    [[nodiscard]] int size_for(TTF_Font* font, char32_t c) const;
    void append_run(Word& word, TTF_Font* font, const std::u32string& run);
    void append(Word& word, const Fonts::Crisp& crisp) const;

    Fonts& fonts_;
    int letter_height_;
    bool has_cjk_;
};

}  // namespace tetris
