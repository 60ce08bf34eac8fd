
#include <fmt/format.h>

#include "io/json/json.hpp"

namespace tetris {
namespace {

// The library forgets where values stood, so these walk the text. It is known to be valid.

std::size_t past_blanks(std::string_view text, std::size_t at) {
    for (at = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF", at); text[at] == '/';
         at = text.find_first_not_of(" \t\r\n", at)) {
        at = text[at + 1] == '/' ? text.find_first_of("\r\n", at) : text.find("*/", at + 2) + 2;
    }
    return at;
}

std::size_t past_value(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        for (++at; text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
        return at + 1;
    }
    if (text[at] != '{' && text[at] != '[') return text.find_first_of(" \t\r\n,:/]}", at);
    for (at = past_blanks(text, at + 1); text[at] != '}' && text[at] != ']'; at = past_blanks(text, at)) {
        at = text[at] == ',' || text[at] == ':' ? at + 1 : past_value(text, at);
    }
    return at + 1;
}

struct Lookup {
    std::optional<std::size_t> value;       ///< Where that of the key starts. Of a repeated key, the last counts.
    std::optional<std::size_t> last_value;  ///< Where the last of all ends.
    std::size_t closing_brace = 0;
};

Lookup look_up(std::string_view text, std::size_t object, std::string_view key) {
    Lookup found;
    std::size_t at = past_blanks(text, object + 1);
    while (text[at] != '}') {
        const std::size_t key_end = past_value(text, at);
        const std::size_t value = past_blanks(text, past_blanks(text, key_end) + 1);
        if (Json::parse(text.substr(at, key_end - at)).get<std::string>() == key) found.value = value;
        found.last_value = past_value(text, value);
        at = past_blanks(text, *found.last_value);
        if (text[at] == ',') at = past_blanks(text, at + 1);
    }
    found.closing_brace = at;
    return found;
}

void add_member(std::string& text, const Lookup& place, std::size_t depth, std::string_view key,
                std::string_view value) {
    const std::string_view line_end = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    // After any comment on the last member, which stays on that member's line.
    const std::size_t at = text.find_last_not_of(" \t\r\n", place.closing_brace - 1) + 1;
    std::string added = fmt::format("{}{}\"{}\": {}", line_end, std::string(2 * depth, ' '), key, value);
    if (text.find('\n', at) > place.closing_brace)
        added += fmt::format("{}{}", line_end, std::string(2 * depth - 2, ' '));
    text.insert(at, added);
    if (place.last_value) text.insert(*place.last_value, ",");
}

}  // namespace

std::string with_member(std::string text, std::span<const std::string_view> keys, const std::string& value) {
    std::size_t at = past_blanks(text, 0);
    for (std::size_t depth = 1; depth <= keys.size(); ++depth) {
        const std::string_view key = keys[depth - 1];
        if (const Lookup place = look_up(text, at, key); !place.value) add_member(text, place, depth, key, "{}");
        at = *look_up(text, at, key).value;
    }
    return text.replace(at, past_value(text, at) - at, value);
}

}  // namespace tetris
