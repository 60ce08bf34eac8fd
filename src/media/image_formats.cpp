#include "media/image_formats.hpp"

#include <algorithm>
#include <array>

#include "io/system/file_names.hpp"
#include "media/png_writer.hpp"
#include "media/vips.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

using namespace std::string_view_literals;

constexpr ImageFormat svg_format{"svgload_buffer", ImageFormat::Kind::drawing};
constexpr std::array native_formats{ImageFormat{"pngload_buffer"},
                                    ImageFormat{"jpegload_buffer", ImageFormat::Kind::jpeg, true},
                                    ImageFormat{"gifload_buffer"},
                                    ImageFormat{"webpload_buffer", ImageFormat::Kind::plain, true},
                                    ImageFormat{"tiffload_buffer"},
                                    ImageFormat{"heifload_buffer", ImageFormat::Kind::plain, true},
                                    ImageFormat{"jxlload_buffer", ImageFormat::Kind::plain, true},
                                    svg_format};

constexpr const char* magick_loader = "magickload_buffer";
// Not a phrase: how BMP, XPM, ICO, CUR, PCX and PNM files start.
constexpr std::array magick_signatures{"BM"sv, "/* XPM */"sv, "\0\0\1\0"sv, "\0\0\2\0"sv, "\n\2"sv, "\n\5"sv, "P1"sv,
                                       "P2"sv, "P3"sv,        "P4"sv,       "P5"sv,       "P6"sv,   "P7"sv};

/// TGA has no signature, but its second and third bytes have few values, and no text starts so.
bool may_be_tga(std::string_view bytes) {
    return bytes.size() >= 18 && (bytes[1] == 0 || bytes[1] == 1) &&
           "\1\2\3\11\12\13"sv.find(bytes[2]) != std::string_view::npos;
}

/// The libvips of the Windows zip was built without ImageMagick.
bool has_magick() {
    // Not a phrase: a class.
    return vips().find_type("VipsOperation", magick_loader) != 0;
}

}  // namespace

std::optional<std::string> png_in_place_of(std::string_view bytes) {
    if (!bytes.starts_with("BM") || has_magick()) return std::nullopt;
    const Surface bitmap(SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    const Surface pixels(bitmap ? SDL_ConvertSurfaceFormat(bitmap.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
    if (!pixels) throw Error(tr("the image is damaged or cut short ({0})", std::string(SDL_GetError())));
    return encode_png(*pixels);
}

bool ImageFormat::hides_frames() const { return std::string_view(loader) == magick_loader; }

ImageFormat format_of(std::string_view bytes, const std::filesystem::path& extension) {
#ifdef _WIN32
    // Its libvips knows the container, but not the patented coding inside it.
    if (bytes.substr(0, 12).find("ftyphei") != std::string_view::npos) {
        throw Error(tr("HEIC cannot be read on Windows; save the photo as JPEG or PNG"));
    }
#endif
    for (const ImageFormat& format : native_formats) {
        if (vips().loader_knows(format.loader, bytes.data(), bytes.size()) != 0) return format;
    }
    const std::filesystem::path name = std::filesystem::path("image") += extension;
    // Not a phrase: a signature.
    if (has_magick() && bytes.starts_with("gimp xcf")) return {magick_loader, ImageFormat::Kind::layers};
    const bool is_for_magick =
        std::ranges::any_of(magick_signatures, [&](std::string_view start) { return bytes.starts_with(start); }) ||
        (has_extension(name, ".tga") && may_be_tga(bytes));
    if (is_for_magick && has_magick()) return {magick_loader};
    // libvips looks for the first tag only near the start, where there may be a long licence.
    if (has_extension(name, ".svg")) return svg_format;
    throw Error(tr("it is no image that can be read; PNG, JPEG, GIF, WebP, HEIC, AVIF, TIFF, BMP and SVG work"));
}

}  // namespace tetris
