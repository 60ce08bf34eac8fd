#include "io/csv.hpp"

#include <algorithm>
#include <array>

#include "words/text.hpp"

namespace tetris {

std::string csv_text(std::string_view text) {
    // Japanese Excel takes the full-width signs too.
    constexpr std::array<std::string_view, 10> risky{"=", "+", "-", "@", " ", "＝", "＋", "－", "＠", "\u3000"};
    const std::string plain = printable(text, 1000);
    std::string cell = "\"";
    if (std::ranges::any_of(risky, [&](std::string_view sign) { return plain.starts_with(sign); })) cell += '\'';
    for (const char c : plain) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

}  // namespace tetris
