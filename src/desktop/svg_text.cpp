#include "desktop/svg_text.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include "desktop/image_formats.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string unpacked(std::string_view gzip) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(gzip.data());
    stream.avail_in = static_cast<uInt>(gzip.size());
    constexpr int gzip_format = 16 + MAX_WBITS;
    int status = inflateInit2(&stream, gzip_format);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    std::string text;
    std::array<char, 16384> piece{};
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(piece.data(), piece.size() - stream.avail_out);
        if (text.size() >> 20U >= max_image_mebibytes) {
            throw Error(tr("unpacked, the drawing is over the limit of {0} MiB", max_image_mebibytes));
        }
    }
    if (status != Z_STREAM_END) throw Error(tr("the image is damaged or cut short"));
    return text;
}

/// "12pt" as "16px". Any other word comes back as it is.
std::string word_in_pixels(std::string_view word) {
    constexpr auto units_an_inch = std::to_array<std::pair<std::string_view, double>>(
        {{"in", 1}, {"cm", 2.54}, {"mm", 25.4}, {"pt", 72}, {"pc", 6}});
    for (const auto& [unit, count] : units_an_inch) {
        if (!word.ends_with(unit)) continue;
        std::istringstream digits{std::string(word.substr(0, word.size() - unit.size()))};
        double length = 0;
        if (digits >> length && digits.eof()) return fmt::format("{:.9g}px", length * 96 / count);
    }
    return std::string(word);
}

}  // namespace

std::string svg_in_pixels(std::string_view bytes) {
    const bool is_packed = bytes.starts_with("\x1F\x8B");
    const std::string plain = is_packed ? unpacked(bytes) : std::string();
    const std::string_view svg = is_packed ? plain : bytes;
    constexpr std::string_view word_ends = "<>\"' \t\r\n,:;(){}";
    std::string result;
    result.reserve(svg.size());
    // Lengths are in tags and in style sheets. Between other tags, "5mm" is lettering.
    bool holds_lengths = false;
    bool is_style = false;
    for (std::size_t at = 0; at < svg.size();) {
        const std::size_t end = std::min(svg.find_first_of(word_ends, at), svg.size());
        const std::string_view word = svg.substr(at, end - at);
        const std::string_view sign = svg.substr(end, 1);
        result += holds_lengths ? word_in_pixels(word) : word;
        result += sign;
        if (sign == "<" && !svg.substr(end).starts_with("<!")) is_style = svg.substr(end).starts_with("<style");
        if (sign == "<" || sign == ">") holds_lengths = sign == "<" || is_style;
        at = end + 1;
    }
    return result;
}

std::optional<std::string> svg_with_view_box(std::string_view svg, Point size) {
    const std::size_t start = svg.find("<svg");
    if (start == nowhere) return std::nullopt;
    const std::string_view tag = svg.substr(start, svg.find('>', start) - start);
    const auto has = [&](std::string_view part) { return tag.find(part) != nowhere; };
    if (has("viewBox") || (has("width=") && has("height=") && !has("%"))) return std::nullopt;
    const std::size_t after_name = start + std::min(tag.find_first_of(" \t\r\n/"), tag.size());
    // Not a phrase: an attribute.
    return std::string(svg).insert(after_name, fmt::format(R"( viewBox="0 0 {} {}")", size.x, size.y));
}

bool is_huge_svg(std::string_view svg) {
    constexpr std::size_t megabytes = 10;
    if (svg.size() <= megabytes * 1'000'000) return false;
    // Lifting the limit also lets entities that name one another grow without bound.
    if (svg.find("<!ENTITY") == nowhere) return true;
    throw Error(tr("an SVG that defines XML entities may be at most {0} MB; export the picture as PNG", megabytes));
}

}  // namespace tetris
