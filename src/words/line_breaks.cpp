#include "words/line_breaks.hpp"

#include <algorithm>
#include <array>

namespace tetris {
namespace {

// Not a phrase: what may not begin a line, what may not end one, and the quotes that can be either.
constexpr std::u32string_view closing_signs =
    U"!%),.:;?]}·’”»›‥…‼⁇⁈⁉、。々〉》」』】〕〗〙〛〜〞〟ぁぃぅぇぉっゃゅょゎゕゖゝゞ゠ァィゥェォッャュョヮヵヶ・ーヽヾ"
    U"！％），．：；？］｝～｠｡｣､･ｰ";
constexpr std::u32string_view opening_signs = U"([{¡¿‘“«‹〈《「『【〔〖〘〚〝（［｛｟｢";
constexpr std::u32string_view straight_quotes = U"\"'`";

bool is_among(char32_t c, std::u32string_view signs) { return signs.find(c) != std::u32string_view::npos; }
bool is_written_without_spaces(char32_t c) {
    return is_in_block(c, 0x2E80, 0x9FFF) || is_in_block(c, 0xFF00, 0xFFEF) || c >= 0x1F000;
}

bool is_hiragana(char32_t c) { return is_in_block(c, 0x3041, 0x309F); }
bool is_han(char32_t c) { return is_in_block(c, 0x3400, 0x9FFF); }

double awkwardness_before_hiragana(char32_t last, std::u32string_view after) {
    // Not a phrase: how the set phrases of greetings start, which often follow other hiragana.
    constexpr std::array<std::u32string_view, 10> openings{U"おめでと", U"ありがと", U"ござい", U"よろしく", U"おねが",
                                                           U"おつかれ", U"ください", U"がんば", U"だいすき", U"ように"};
    if (std::ranges::any_of(openings, [&](std::u32string_view opening) { return after.starts_with(opening); }))
        return 0;
    // Not a phrase: what follows a name.
    if (after.starts_with(U"ちゃん")) return 0.4;
    // Not a phrase: prefixes of respect, which start a word.
    if (is_among(after[0], U"おご")) return is_hiragana(last) && (after.size() < 2 || !is_han(after[1])) ? 0.5 : 0.1;
    // Not a phrase: particles, which end a phrase and never start one.
    constexpr std::u32string_view particles = U"はがのにもでとへを";
    if (last == U'を') return 0.1;
    if (is_among(after[0], particles) || after[0] == U'ん') return 1;
    return is_among(last, particles) || last == U'て' ? 0.6 : 0.9;
}

bool is_vowel(char32_t c) {
    // Not a phrase: letters. Most accented ones are vowels.
    return is_among(c, U"aeiouyAEIOUYаеиоуыэюяАЕИОУЫЭЮЯ") || is_in_block(c, 0xC0, 0xFC);
}

/// Whether `text` starts with a consonant and a vowel, or with a pair of consonants such as "th" or "gr" and a vowel.
bool starts_syllable(std::u32string_view text) {
    if (text.size() < 3 || is_vowel(text[0])) return false;
    // Not a phrase: letters.
    const bool is_pair = is_among(text[0], U"bcdfgkpstBCDFGKPST") && is_among(text[1], U"hlrHLR");
    return is_vowel(text[is_pair ? 2 : 1]);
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

double awkwardness_of_break(char32_t last, std::u32string_view after) {
    const char32_t next = after.front();
    const auto is_letter = [](char32_t c) { return is_han(c) || (is_kana(c) && c != U'・'); };
    // Not a phrase: a digit belongs with the unit after it, and a prefix of respect with its word.
    const bool is_prefix = is_in_block(last, U'0', U'9') || is_in_block(last, U'０', U'９') || is_among(last, U"おご");
    if (is_prefix && is_letter(next)) return 1;
    if (!is_letter(last) && last > 0x2000) return 0;
    if (is_hiragana(next)) return awkwardness_before_hiragana(last, after);
    if (is_han(last) && is_han(next)) {
        // Most Chinese words have two characters, and the odd one out tends to come first: 祝/妈妈/生日/快乐.
        const auto left_in_run = std::ranges::find_if_not(after, is_han) - after.begin();
        return left_in_run % 2 == 0 ? 0.3 : 0.8;
    }
    // Of two words in katakana, the first often ends with a long vowel.
    if (is_kana(last) && !is_hiragana(last) && is_kana(next)) return last == U'ー' ? 0.4 : 0.9;
    // Otherwise the kind of writing changes, as it does where a word starts.
    return 0.1;
}

std::vector<std::u32string_view> syllables_of(std::u32string_view word) {
    // A lone letter would look lost, and what has no vowels must be cut somewhere.
    constexpr std::size_t shortest = 2;
    constexpr std::size_t longest = 6;
    std::vector<std::u32string_view> syllables;
    for (std::size_t length = shortest; length + shortest <= word.size(); ++length) {
        const std::u32string_view first = word.substr(0, length);
        const std::u32string_view rest = word.substr(length);
        const bool is_whole = std::ranges::any_of(first, is_vowel) && starts_syllable(rest);
        if ((is_whole || length >= longest || first.back() == U'-') && !cling(first.back(), rest[0]) &&
            rest[0] != U'-') {
            syllables.push_back(first);
            word = rest;
            length = shortest - 1;
        }
    }
    syllables.push_back(word);
    return syllables;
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
