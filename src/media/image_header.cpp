#include "media/image_header.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace tetris {
namespace {

using namespace std::string_view_literals;

enum class ByteOrder : std::uint8_t { low_first, high_first };

/// Four bytes are signed, as the height of a BMP is. What lies past the end counts as zero.
std::int64_t number_at(std::string_view bytes, std::size_t at, std::size_t length,
                       ByteOrder order = ByteOrder::low_first) {
    if (at + length > bytes.size()) return 0;
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const std::size_t place = order == ByteOrder::high_first ? i : length - 1 - i;
        number = number << 8U | static_cast<unsigned char>(bytes[at + place]);
    }
    return static_cast<std::int32_t>(number);
}

/// A width and a height, side by side.
std::int64_t area_at(std::string_view bytes, std::size_t at, std::size_t length,
                     ByteOrder order = ByteOrder::low_first) {
    return std::abs(number_at(bytes, at, length, order) * number_at(bytes, at + length, length, order));
}

/// The product of the first two numbers that are not in a `#` comment.
std::int64_t area_in_text(std::string_view text) {
    std::int64_t area = 1;
    for (int found = 0; found < 2;) {
        text.remove_prefix(std::min(text.find_first_of("#0123456789"), text.size()));
        if (text.empty()) return 0;
        if (text[0] == '#') {
            text.remove_prefix(std::min(text.find('\n'), text.size()));
            continue;
        }
        int side = 0;
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), side).ptr - text.data());
        area *= side;
        ++found;
    }
    return area;
}

}  // namespace

std::optional<std::int64_t> pixels_in_header(std::string_view bytes) {
    // Not a phrase: signatures, here and below.
    if (bytes.starts_with("gimp xcf")) return area_at(bytes, 14, 4, ByteOrder::high_first);
    if (bytes.starts_with("BM")) {
        const bool is_oldest_kind = number_at(bytes, 14, 4) == 12;
        return area_at(bytes, 18, is_oldest_kind ? 2 : 4);
    }
    if (bytes.starts_with("/* XPM */")) return area_in_text(bytes.substr(std::min(bytes.find('"'), bytes.size())));
    if (bytes.starts_with("\0\0\1\0"sv) || bytes.starts_with("\0\0\2\0"sv)) {
        // An icon is at most 256 pixels a side, unless it holds a PNG.
        const std::size_t png = bytes.find("IHDR");
        return png == std::string_view::npos ? 0 : area_at(bytes, png + 4, 4, ByteOrder::high_first);
    }
    if (bytes.starts_with("\n\2") || bytes.starts_with("\n\5")) {
        // PCX gives its first and last column and row.
        const auto side = [&](std::size_t at) { return number_at(bytes, at + 4, 2) - number_at(bytes, at, 2) + 1; };
        return side(4) * side(6);
    }
    const bool is_pnm = bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7';
    return is_pnm ? std::optional(area_in_text(bytes.substr(2))) : std::nullopt;
}

std::optional<std::int64_t> pixels_in_tga_header(std::string_view bytes) {
    // Its second and third bytes have few values, and no text starts so.
    const bool is_tga = bytes.size() >= 18 && (bytes[1] == 0 || bytes[1] == 1) &&
                        "\1\2\3\11\12\13"sv.find(bytes[2]) != std::string_view::npos;
    return is_tga ? std::optional(area_at(bytes, 12, 2)) : std::nullopt;
}

}  // namespace tetris
