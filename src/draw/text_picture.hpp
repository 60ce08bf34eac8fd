#pragma once

#include <cstdint>
#include <optional>
#include <string>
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

/// Thin lettering for a mural, in centred lines, cropped. Emoji have their own colours if a font does.
/// Throws `Error` if the text is blank, is not UTF-8, has a
/// character that cannot be set, or is too long for a mural.
Picture text_picture(Fonts& fonts, std::string_view text, Color ink, const TextLayout& layout = {});

/// A greeting or a caption that is part of a picture.
struct Words {
    enum class Side : std::uint8_t { above, below, left, right };

    std::string text;
    Color ink = rgb(0xE0457B);  ///< A pink that shows on light and on dark.
    /// Of a capital, in cells; less if there is no room. Without it, the size suits the text and the picture.
    std::optional<int> letter_height;
    Side side = Side::below;

    bool operator==(const Words&) const = default;
};

/// The picture with bold words on one side of it, or the words alone if it has no cells. With no text it is unchanged.
/// The words wrap and shrink to keep the whole within `most_side` cells a side; the picture loses only its empty
/// margin. Throws `Error` if there is still no room, or for the faults of text that `text_picture` names.
Picture with_words(Fonts& fonts, const Picture& picture, const Words& words, int most_side);

}  // namespace tetris
