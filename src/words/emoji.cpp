#include "words/emoji.hpp"

#include "words/line_breaks.hpp"

namespace tetris {
namespace {

constexpr char32_t joiner = 0x200D;
constexpr char32_t as_text = 0xFE0E;
constexpr char32_t as_emoji = 0xFE0F;
constexpr char32_t keycap = 0x20E3;

bool is_skin_tone(char32_t c) { return is_in_block(c, 0x1F3FB, 0x1F3FF); }
/// Two of them spell a country's flag.
bool is_flag_letter(char32_t c) { return is_in_block(c, 0x1F1E6, 0x1F1FF); }
/// The tags spell the flag of a region, such as Wales.
bool modifies_emoji(char32_t c) {
    return c == as_emoji || c == keycap || is_skin_tone(c) || is_in_block(c, 0xE0020, 0xE007F);
}

bool is_usually_emoji(char32_t c) {
    // Not a phrase: the older signs that Unicode shows as emoji unasked, and the heart, which people expect to be red.
    constexpr std::u32string_view older =
        U"⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽"
        U"✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕❤";
    return (is_in_block(c, 0x1F000, 0x1FAFF) && !is_skin_tone(c)) || older.find(c) != std::u32string_view::npos;
}

}  // namespace

std::size_t emoji_length(std::u32string_view text) {
    const auto at = [&](std::size_t i) { return i < text.size() ? text[i] : U'\0'; };
    const bool is_sign = at(0) == U'©' || at(0) == U'®' || is_in_block(at(0), 0x203C, 0x2BFF);
    const bool is_asked_for = is_sign && modifies_emoji(at(1));
    const bool is_key = is_in_block(at(0), U'#', U'9') && at(at(1) == as_emoji ? 2 : 1) == keycap;
    if (at(1) == as_text || !(is_usually_emoji(at(0)) || is_asked_for || is_key)) return 0;

    std::size_t length = is_flag_letter(at(0)) && is_flag_letter(at(1)) ? 2 : 1;
    while (true) {
        while (modifies_emoji(at(length))) ++length;
        const char32_t joined = at(length + 1);
        if (at(length) != joiner || !(is_usually_emoji(joined) || is_in_block(joined, 0x203C, 0x2BFF))) return length;
        length += 2;
    }
}

bool leaves_no_mark(char32_t c) {
    return c < U' ' || is_in_block(c, 0x7F, 0x9F) || is_in_block(c, 0x200B, 0x200F) || is_in_block(c, 0xFE00, 0xFE0F) ||
           c == 0xFEFF || modifies_emoji(c);
}

}  // namespace tetris
