#include "words/line_breaks.hpp"

#include <algorithm>

namespace tetris {
namespace {

// Not a phrase: what may not begin a line, what may not end one, and the quotes that can be either.
constexpr std::u32string_view closing_signs =
    U"!%),.:;?]}·’”»›‥…‼⁇⁈⁉、。々〉》」』】〕〗〙〛〜〞〟ぁぃぅぇぉっゃゅょゎゕゖゝゞ゠ァィゥェォッャュョヮヵヶ・ーヽヾ"
    U"！％），．：；？］｝～｠｡｣､･ｰ";
constexpr std::u32string_view opening_signs = U"([{¡¿‘“«‹〈《「『【〔〖〘〚〝（［｛｟｢";
constexpr std::u32string_view straight_quotes = U"\"'`";

bool is_among(char32_t c, std::u32string_view signs) { return signs.find(c) != std::u32string_view::npos; }
bool is_in_block(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
bool is_written_without_spaces(char32_t c) {
    return is_in_block(c, 0x2E80, 0x9FFF) || is_in_block(c, 0xFF00, 0xFFEF) || c >= 0x1F000;
}

/// How many characters of `text`, which begins with no space, make its first line.
std::size_t first_line_length(std::u32string_view text, const std::function<bool(std::u32string_view)>& fits) {
    std::size_t at_word = 0;
    std::size_t inside_word = 0;
    std::size_t anywhere = 1;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        const char32_t last = text[end - 1];
        if (last == U' ') continue;
        if (!fits(text.substr(0, end))) break;
        const std::size_t next = text.find_first_not_of(U' ', end);
        if (next == std::u32string_view::npos) return end;
        anywhere = end;
        if (cling(last, text[next])) continue;
        (next > end || may_break_between(last, text[next]) ? at_word : inside_word) = end;
    }
    if (at_word > 0) return at_word;
    return inside_word > 0 ? inside_word : anywhere;
}

}  // namespace

bool is_combining(char32_t c) {
    return is_in_block(c, 0x300, 0x36F) || is_in_block(c, 0x1160, 0x11FF) || is_in_block(c, 0x3099, 0x309A);
}

bool cling(char32_t before, char32_t after) {
    return is_among(before, opening_signs) || is_among(after, closing_signs) || is_combining(after);
}

bool may_break_between(char32_t before, char32_t after) {
    return (is_written_without_spaces(before) || is_written_without_spaces(after)) && !cling(before, after) &&
           !is_among(before, straight_quotes) && !is_among(after, straight_quotes);
}

std::vector<std::u32string> wrap_lines(std::u32string_view text, std::size_t most_lines,
                                       const std::function<bool(std::u32string_view)>& fits) {
    std::vector<std::u32string> lines;
    while (true) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(U' ')));
        if (text.empty()) return lines;
        if (!lines.empty() && lines.size() >= most_lines) break;
        text.remove_prefix(lines.emplace_back(text.substr(0, first_line_length(text, fits))).size());
    }
    std::u32string& last = lines.back();
    while (!last.empty() && !fits(last + U'…')) last.pop_back();
    last += U'…';
    return lines;
}

}  // namespace tetris
