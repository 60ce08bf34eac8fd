#pragma once

#include <optional>
#include <string_view>

#include "draw/fonts.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

struct TextLayout {
    /// In cells. With it, text takes as few lines as it can; without, it wraps into a block of a pleasing shape.
    std::optional<int> widest_line;
    /// Of a capital, in cells. Without it, letters are as small as they can be and still read well.
    std::optional<int> letter_height;
};

inline constexpr int least_letter_height = 6;
inline constexpr int most_letter_height = 128;

/// Lettering in one colour, in centred lines, cropped. Throws `Error` if the text is blank, is not UTF-8, has a
/// character that cannot be set, or is too long for a mural.
Picture text_picture(Fonts& fonts, std::string_view text, Color ink, const TextLayout& layout = {});

}  // namespace tetris
