#include "words/text.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <utf8.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {

std::string printable(std::string_view text, std::size_t max_characters) {
    // The space ends a cut-off character, which the library would otherwise throw on.
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
    characters.pop_back();
    if (characters.size() > max_characters) {
        characters.resize(max_characters);
        characters += U'…';
    }
    std::ranges::replace_if(characters, [](char32_t c) { return c < U' ' || (c >= 0x7F && c < 0xA0); }, U' ');
    return utf8::utf32to8(characters);
}

std::string shell_word(std::string_view text) {
#ifdef _WIN32
    // No file's name holds a double quote there, and a backslash is an ordinary sign.
    const bool is_plain = !text.empty() && text.find_first_of(" \t&()^;,='`$#{}") == std::string_view::npos;
    return is_plain ? std::string(text) : '"' + std::string(text) + '"';
#else
    if (!text.empty() && text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted = "'";
    for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
#endif
}

std::string pieces_text(std::int64_t count) { return tr_n("{0} piece", "{0} pieces", count); }
std::string cells_text(std::int64_t count) { return tr_n("{0} cell", "{0} cells", count); }
std::string lines_text(std::int64_t count) { return tr_n("{0} line", "{0} lines", count); }
std::string top_outs_text(std::int64_t count) { return tr_n("{0} top-out", "{0} top-outs", count); }

std::string clock_text(std::chrono::milliseconds time, bool hundredths) {
    const std::string text = fmt::format("{}:{:02}", time.count() / 60'000, time.count() / 1000 % 60);
    return hundredths ? fmt::format("{}.{:02}", text, time.count() / 10 % 100) : text;
}

std::int64_t parse_number(std::string_view text, std::string_view name, std::int64_t low, std::int64_t high) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < low || number > high) {
        throw Error(tr("{0} must be a whole number from {1} to {2}, not \"{3}\"", name, low, high, text));
    }
    return number;
}

std::chrono::seconds parse_clock(std::string_view text, std::string_view name) {
    constexpr int most_parts = 3;
    std::chrono::seconds time{};
    std::string_view rest = text;
    for (int parts = 1; parts <= most_parts; ++parts) {
        std::uint32_t part = 0;
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), part);
        if (error != std::errc() || (parts > 1 && part >= 60)) break;
        time = 60 * time + std::chrono::seconds(part);
        rest.remove_prefix(end - rest.data());
        if (rest.empty()) return time;
        if (!rest.starts_with(':')) break;
        rest.remove_prefix(1);
    }
    throw Error(tr("{0} must be whole seconds or a time, such as 83 or 1:23, not \"{1}\"", name, text));
}

}  // namespace tetris
