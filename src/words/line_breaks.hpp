#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris {

/// Whether two characters must share a line even with spaces between them: the second closes, or the first opens.
bool cling(char32_t before, char32_t after);
/// Whether a line may end between two characters that have no space between them.
bool may_break_between(char32_t before, char32_t after);
/// How much a break after `last`, where there is no space, gets in a reader's way: 0 between phrases, 1 inside a word.
/// Chinese and Japanese do not mark their words, so it is a guess from the kinds of characters.
double awkwardness_of_break(char32_t last, std::u32string_view after);
/// A word cut about where its syllables meet, for when it is too long for a line. It has no dictionary.
std::vector<std::u32string_view> syllables_of(std::u32string_view word);

/// Lines that are each as long as `fits` allows. A word is split only if it is too long for a line of its own. If
/// there are more than `most_lines`, the last says that the text was cut.
std::vector<std::u32string> wrap_lines(std::u32string_view text, std::size_t most_lines,
                                       const std::function<bool(std::u32string_view)>& fits);

inline bool is_in_block(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
inline bool is_kana(char32_t c) { return is_in_block(c, 0x3041, 0x30FF); }
bool is_combining(char32_t c);

}  // namespace tetris
