#include "media/image_formats.hpp"

#include <array>
#include <vector>

#include <fmt/ranges.h>

#include "io/system/file_names.hpp"
#include "media/image_header.hpp"
#include "media/png_writer.hpp"
#include "media/vips.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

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
    if (pixels <= std::int64_t{max_image_megapixels} * 1'000'000) return;
    throw Error(tr("the image is over the limit of {0} megapixels; scale it down first", max_image_megapixels));
}

bool has_unread_frames(std::string_view bytes) {
    // Not a phrase: the chunk that marks an animation, which comes before that of the pixels.
    if (bytes.starts_with("\x89PNG")) return bytes.find("acTL") < bytes.find("IDAT");
    return brand_of(bytes) == "avis" || brand_of(bytes) == "msf1";
}

}  // namespace tetris
