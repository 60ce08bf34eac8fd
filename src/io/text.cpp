#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>
#include <utf8.h>

namespace tetris {

std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
    return std::ranges::equal(text_of(file.extension()), extension, {},
                              [](unsigned char c) { return std::tolower(c); });
}

bool is_image_name(const std::filesystem::path& file) {
    constexpr std::array extensions{".png", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".tiff", ".svg", ".xpm"};
    return std::ranges::any_of(extensions, [&](const char* extension) { return has_extension(file, extension); });
}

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
    if (!text.empty() && text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted = "'";
    for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

std::string with_commas(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::ptrdiff_t first_digit = number < 0 ? 1 : 0;
    for (std::ptrdiff_t at = std::ssize(text) - 3; at > first_digit; at -= 3) text.insert(text.begin() + at, ',');
    return text;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string text_of(Color color) { return fmt::format("0x{:06X}", color.hex()); }

std::string title_from(const std::filesystem::path& file) {
    std::string title = text_of(file.stem());
    const std::size_t after_number = title.find_first_not_of("0123456789");
    if (after_number > 0 && after_number < title.size() - 1 && title[after_number] == '-') {
        title.erase(0, after_number + 1);
    }
    std::ranges::replace_if(title, [](char c) { return c == '-' || c == '_'; }, ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return printable(title);
}

}  // namespace tetris
