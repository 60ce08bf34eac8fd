#pragma once

#include <cstddef>
#include <string_view>

namespace tetris {

/// How many characters at the start of `text` make one emoji, with all that modifies it or is joined to it. 0 if it
/// starts with none, or with a sign that is usually text, such as ♥ or ©.
std::size_t emoji_length(std::u32string_view text);

/// Control characters, joiners, variation selectors, and what only modifies an emoji: keycaps, skin tones and tags.
bool leaves_no_mark(char32_t c);

}  // namespace tetris
