#include "io/color_text.hpp"

#include <charconv>

#include <fmt/format.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

std::string text_of(Color color) { return fmt::format("0x{:06X}", color.hex()); }

std::string label_of(Color color) { return fmt::format("#{:06X}", color.hex()); }

std::string_view hex_digits_of(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    for (const std::string_view prefix : {"0x", "0X", "#"}) {
        if (text.starts_with(prefix)) return text.substr(prefix.size());
    }
    return text;
}

std::optional<Color> color_from(std::string_view text) {
    const std::string_view digits = hex_digits_of(text);
    const char* const end = digits.data() + digits.size();
    std::uint32_t hex = 0;
    if (digits.size() < 6 || digits.size() > 7 || std::from_chars(digits.data(), end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb(hex);
}

Color parse_color(std::string_view text) {
    // Not a phrase: what is typed.
    if (text == "black" || text == "white") return rgb(text == "black" ? 0x000000 : 0xFFFFFF);
    const std::optional<Color> color = color_from(text);
    if (!color || hex_digits_of(text).size() != 6) throw Error(tr("A colour is six hex digits, such as #CC6666"));
    return *color;
}

}  // namespace tetris
