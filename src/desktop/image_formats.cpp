#include "desktop/image_formats.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <vector>

#include <fmt/ranges.h>

#include "desktop/vips.hpp"
#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "media/surface.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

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

/// ImageMagick decodes a whole image before it tells the size, so the headers of its formats are read here. Empty if
/// the file is none of BMP, XPM, ICO, CUR, PCX, PNM and XCF.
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

/// The size that a TGA's header gives. TGA has no signature: ask only if the file's name says TGA.
std::optional<std::int64_t> pixels_in_tga_header(std::string_view bytes) {
    // Its second and third bytes have few values, and no text starts so.
    const bool is_tga = bytes.size() >= 18 && (bytes[1] == 0 || bytes[1] == 1) &&
                        "\1\2\3\11\12\13"sv.find(bytes[2]) != std::string_view::npos;
    return is_tga ? std::optional(area_at(bytes, 12, 2)) : std::nullopt;
}

// Not a phrase: a name.
constexpr ImageFormat heic_format{"HEIC", "heifload_buffer", ImageFormat::Kind::plain, true};
// Not a phrase: a name.
constexpr ImageFormat avif_format{"AVIF", "heifload_buffer", ImageFormat::Kind::plain, true};
// Not a phrase: a name.
constexpr ImageFormat svg_format{"SVG", "svgload_buffer", ImageFormat::Kind::drawing};
// Not a phrase: names.
constexpr std::array native_formats{ImageFormat{"PNG", "pngload_buffer"},
                                    ImageFormat{"JPEG", "jpegload_buffer", ImageFormat::Kind::jpeg, true},
                                    ImageFormat{"GIF", "gifload_buffer"},
                                    ImageFormat{"WebP", "webpload_buffer", ImageFormat::Kind::plain, true},
                                    ImageFormat{"TIFF", "tiffload_buffer"},
                                    heic_format,
                                    avif_format,
                                    ImageFormat{"JPEG XL", "jxlload_buffer", ImageFormat::Kind::plain, true},
                                    svg_format};
constexpr ImageFormat magick_format{"XPM, ICO, TGA, PCX, PNM", "magickload_buffer"};

/// Each libvips is built with its own choice of loaders: that of the Windows zip has no ImageMagick.
bool can_read(const ImageFormat& format) {
    const std::string_view name = format.name;
    // Not a phrase: a class.
    return vips().find_type("VipsOperation", format.loader) != 0 &&
           (name != heic_format.name || has_decoder(HeifCoding::hevc)) &&
           (name != avif_format.name || has_decoder(HeifCoding::av1));
}

std::string readable_formats() {
    std::vector<std::string_view> names;
    for (const ImageFormat& format : native_formats) {
        if (can_read(format)) names.emplace_back(format.name);
    }
    // Not a phrase: a name. SDL reads it where libvips cannot.
    names.emplace_back("BMP");
    if (can_read(magick_format)) names.emplace_back(magick_format.name);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// The kind of file that a HEIC or an AVIF says it is. Empty for other formats.
std::string_view brand_of(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.substr(4, 4) == "ftyp" ? bytes.substr(8, 4) : std::string_view();
}

}  // namespace

std::optional<std::string> png_in_place_of(std::string_view bytes) {
    if (!bytes.starts_with("BM") || can_read(magick_format)) return std::nullopt;
    check_pixel_count(pixels_in_header(bytes).value_or(0));
    const Surface bitmap(SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    const Surface pixels(bitmap ? SDL_ConvertSurfaceFormat(bitmap.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
    if (!pixels) throw Error(tr("the image is damaged or cut short ({0})", std::string(SDL_GetError())));
    return encode_png(*pixels);
}

bool ImageFormat::hides_frames() const { return std::string_view(loader) == magick_format.loader; }

ImageFormat format_of(std::string_view bytes, const std::filesystem::path& extension) {
    const std::string_view brand = brand_of(bytes);
    if ((brand.starts_with("hei") && !can_read(heic_format)) || (brand.starts_with("avi") && !can_read(avif_format))) {
        refuse_without_decoder();
    }
    for (const ImageFormat& format : native_formats) {
        if (vips().loader_knows(format.loader, bytes.data(), bytes.size()) != 0) return format;
    }
    const std::filesystem::path name = std::filesystem::path("image") += extension;
    // A TGA may start just as a cursor does.
    std::optional<std::int64_t> pixels = has_extension(name, ".tga") ? pixels_in_tga_header(bytes) : std::nullopt;
    if (!pixels) pixels = pixels_in_header(bytes);
    if (pixels && can_read(magick_format)) {
        check_pixel_count(*pixels);
        // Not a phrase: a signature.
        return bytes.starts_with("gimp xcf") ? ImageFormat{"XCF", magick_format.loader, ImageFormat::Kind::layers}
                                             : magick_format;
    }
    // libvips looks for the first tag only near the start, where there may be a long licence.
    if (has_extension(name, ".svg") || has_extension(name, ".svgz")) return svg_format;
    throw Error(
        tr("it is no image that can be read; export the picture as PNG. These formats work: {0}", readable_formats()));
}

void check_pixel_count(std::int64_t pixels) {
    if (pixels > std::int64_t{max_image_megapixels} * 1'000'000) refuse_too_many_pixels();
}

bool has_unread_frames(std::string_view bytes) {
    // Not a phrase: the chunk that marks an animation, which comes before that of the pixels.
    if (bytes.starts_with("\x89PNG")) return bytes.find("acTL") < bytes.find("IDAT");
    return brand_of(bytes) == "avis" || brand_of(bytes) == "msf1";
}

}  // namespace tetris
