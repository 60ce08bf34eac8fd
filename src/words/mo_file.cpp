#include "words/mo_file.hpp"

#include <cstdint>
#include <stdexcept>

namespace tetris {

Translations parse_mo(std::string_view bytes) {
    const auto number_at = [bytes](std::size_t offset) {
        std::size_t number = 0;
        for (std::size_t i = 4; i > 0; --i) number = number << 8U | static_cast<std::uint8_t>(bytes.at(offset + i - 1));
        return number;
    };
    // A table has a length and an offset for each text.
    const auto text_at = [&](std::size_t table, std::size_t index) {
        return bytes.substr(number_at(table + 8 * index + 4), number_at(table + 8 * index));
    };
    try {
        constexpr std::size_t little_endian_magic = 0x950412DE;
        Translations translations;
        for (std::size_t i = 0; number_at(0) == little_endian_magic && i < number_at(8); ++i) {
            const std::string_view english = text_at(number_at(12), i);
            std::vector<std::string>& forms = translations[std::string(english.substr(0, english.find('\0')))];
            forms.assign(1, "");
            for (const char byte : text_at(number_at(16), i)) {
                if (byte == '\0') forms.emplace_back();
                if (byte != '\0') forms.back() += byte;
            }
        }
        // This one is the header.
        translations.erase("");
        return translations;
    } catch (const std::out_of_range&) {
        return {};
    }
}

}  // namespace tetris
