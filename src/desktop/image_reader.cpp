#include "desktop/image_reader.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "core/grid_geometry.hpp"
#include "desktop/image_formats.hpp"
#include "desktop/svg_text.hpp"
#include "desktop/vips.hpp"
#include "tetris/art/image.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// With three bands of eight bits, and then alpha if there is any.
LazyImage in_srgb(VipsImage& image) {
    // An image with no profile is sRGB already, and passing it through one would shift its colours.
    if (vips().type_of_field(&image, VIPS_META_ICC_NAME) != 0) {
        // Like a browser, go on without a profile that is broken or made for another kind of image.
        if (LazyImage converted = try_operation("icc_transform", &image, "srgb", "embedded", TRUE, "depth", 8)) {
            return converted;
        }
        vips().clear_messages();
    }
    const LazyImage converted = run_operation("colourspace", &image, VIPS_INTERPRETATION_sRGB);
    return run_operation("cast", converted.get(), VIPS_FORMAT_UCHAR);
}

/// Fetches rows from the top down, a strip at a time, so that a photo is never held whole.
class RowReader {
public:
    explicit RowReader(VipsImage& image) : region_(vips().new_region(&image)) {
        if (!region_ || image.Bands < 3) refuse_damaged_image();
    }

    std::span<const std::uint8_t> row(int y) {
        constexpr int strip_rows = 16;
        const VipsImage& image = *region_->im;
        if (y >= VIPS_RECT_BOTTOM(&region_->valid)) {
            const VipsRect strip{0, y, image.Xsize, std::min(strip_rows, image.Ysize - y)};
            if (vips().prepare_region(region_.get(), &strip) != 0) refuse_damaged_image();
        }
        return {region_->data + std::ptrdiff_t{y - region_->valid.top} * region_->bpl,
                static_cast<std::size_t>(image.Xsize) * image.Bands};
    }

private:
    std::unique_ptr<VipsRegion, ReleaseVipsObject> region_;
};

/// Colours count by their alpha, so that what hides in transparent pixels does not tint an edge.
struct PixelSum {
    std::uint64_t red = 0;
    std::uint64_t green = 0;
    std::uint64_t blue = 0;
    std::uint64_t alpha = 0;
    std::uint64_t count = 0;

    void add(const std::uint8_t* bands, bool has_alpha) {
        const std::uint64_t weight = has_alpha ? bands[3] : 255;
        red += weight * bands[0];
        green += weight * bands[1];
        blue += weight * bands[2];
        alpha += weight;
        ++count;
    }

    [[nodiscard]] Pixel mean() const {
        if (alpha == 0) return {};
        const auto share = [](std::uint64_t sum, std::uint64_t of) {
            return static_cast<std::uint8_t>((sum + of / 2) / of);
        };
        return {{share(red, alpha), share(green, alpha), share(blue, alpha)}, share(alpha, count)};
    }
};

/// The pixels of a part of an image, in sRGB and at a size no larger than the part. The part's corner is its upper
/// left. Each pixel is the plain mean of those that it covers, which keeps flat colours exact and does not ring.
/// Throws `Error`.
Image read_pixels(VipsImage& image, const Bounds& part, Point size) {
    const LazyImage cropped =
        run_operation("extract_area", &image, part.corner.x, part.corner.y, part.width, part.height);
    const LazyImage source = in_srgb(*cropped);
    const int bands = source->Bands;
    RowReader reader(*source);

    std::vector<int> columns(part.width);
    for (int x = 0; x < part.width; ++x) columns[x] = middle_of(x, part.width, size.x);
    Image pixels(size.x, size.y);
    std::vector<PixelSum> sums(size.x);
    for (int y = 0, next = 0; y < size.y; ++y) {
        std::ranges::fill(sums, PixelSum{});
        for (; next < part.height && middle_of(next, part.height, size.y) == y; ++next) {
            const std::span<const std::uint8_t> row = reader.row(next);
            for (int x = 0; x < part.width; ++x) sums[columns[x]].add(&row[x * bands], bands > 3);
        }
        std::ranges::transform(sums, pixels.row(size.y - 1 - y).begin(), &PixelSum::mean);
    }
    return pixels;
}

class EncodedImage {
public:
    EncodedImage(std::string_view bytes, const ImageFormat& format)
        : format_(format),
          is_huge_(format.kind == ImageFormat::Kind::drawing && is_huge_svg(bytes)),
          blob_(&vips().new_blob(nullptr, bytes.data(), bytes.size())->area, vips().release_area) {}

    [[nodiscard]] const ImageFormat& format() const { return format_; }

    /// Reads only the header. Given bytes and no path, an SVG has nowhere to look for other files, and is refused them.
    template <class... Options>
    [[nodiscard]] LazyImage open(Options... options) const {
        vips().clear_messages();
        const auto load = [&](auto... more) {
            return run_operation(format_.loader, blob_.get(), "access", VIPS_ACCESS_SEQUENTIAL, "fail_on",
                                 VIPS_FAIL_ON_ERROR, options..., more...);
        };
        return is_huge_ ? load("unlimited", TRUE) : load();
    }

private:
    ImageFormat format_;
    bool is_huge_;
    std::unique_ptr<VipsArea, void (*)(VipsArea*)> blob_;
};

/// How stored pixels must be moved to stand upright. libvips would hold the whole image to do that, so it is done here,
/// after reducing. Rows count from the top.
class Orientation {
public:
    /// By the numbers of the EXIF tag.
    explicit Orientation(int tag)
        : transposed_(tag >= 5),
          mirrored_(tag == 2 || tag == 3 || tag == 6 || tag == 7),
          flipped_(tag == 3 || tag == 4 || tag == 7 || tag == 8) {}

    /// From stored to upright, or back.
    [[nodiscard]] Point turned(Point size) const { return transposed_ ? Point{size.y, size.x} : size; }

    [[nodiscard]] Bounds stored(const Bounds& part, Point upright_size) const {
        const Point size = turned({part.width, part.height});
        return {turned({mirrored_ ? upright_size.x - part.corner.x - part.width : part.corner.x,
                        flipped_ ? upright_size.y - part.corner.y - part.height : part.corner.y}),
                size.x, size.y};
    }

    [[nodiscard]] Image upright(Image image) const {
        if (!transposed_ && !mirrored_ && !flipped_) return image;
        const Point size = turned({image.width(), image.height()});
        Image result(size.x, size.y);
        result.for_each([&](Point at, Pixel) {
            const Point from = stored({{at.x, size.y - 1 - at.y}, 1, 1}, size).corner;
            result[at] = image[{from.x, image.height() - 1 - from.y}];
        });
        return result;
    }

private:
    bool transposed_;
    bool mirrored_;
    bool flipped_;
};

Bounds part_wanted(const ImageRequest& request, Point size) {
    const Bounds part = request.crop.value_or(Bounds{{}, size.x, size.y});
    if (part.corner.x < 0 || part.corner.y < 0 || part.width < 1 || part.height < 1 ||
        part.width > size.x - part.corner.x || part.height > size.y - part.corner.y) {
        throw Error(tr("the crop does not lie within the image, which is {0} by {1} pixels", size.x, size.y));
    }
    return part;
}

Image drawn_at_size(const EncodedImage& file, Point own_size, const ImageRequest& request) {
    const Bounds part = part_wanted(request, own_size);
    const double own_side = std::max(part.width, part.height);
    const double side = std::min<double>(request.longest_side, request.enlarge_drawing ? 1024 : own_side);
    // A whole factor keeps the edges of pixel art hard.
    const double scale = side >= own_side ? std::floor(side / own_side) : side / own_side;
    const LazyImage drawing = file.open("scale", scale);

    Bounds drawn{{}, drawing->Xsize, drawing->Ysize};
    if (request.crop) {
        const auto scaled = [&](int length, int least, int most) {
            return std::clamp(static_cast<int>(std::lround(length * scale)), least, most);
        };
        const Point corner{scaled(part.corner.x, 0, drawn.width - 1), scaled(part.corner.y, 0, drawn.height - 1)};
        drawn = {corner, scaled(part.width, 1, drawn.width - corner.x),
                 scaled(part.height, 1, drawn.height - corner.y)};
    }
    Image image = read_pixels(*drawing, drawn, {drawn.width, drawn.height});
    if (request.keep_pixel_drawing && scale > 1) {
        Image pixels = resampled(image, part.width, part.height);
        if (resampled(pixels, image.width(), image.height()) == image) return pixels;
    }
    return image;
}

/// libjpeg takes data that breaks off before a marker as one more oddity to warn of, and fills in grey.
void refuse_broken_jpeg() {
    const std::string_view warnings = vips().messages();
    // Not a phrase: libjpeg's words.
    for (const char* const sign : {"premature end", "bad Huffman code", "instead of RST"}) {
        if (warnings.find(sign) != std::string_view::npos) refuse_damaged_image();
    }
}

Image read_raster(const EncodedImage& file, LazyImage image, const ImageRequest& request) {
    check_pixel_count(std::int64_t{image->Xsize} * image->Ysize);
    const Orientation orientation(vips().orientation(image.get()));
    const Point upright_size = orientation.turned({image->Xsize, image->Ysize});
    Bounds part = orientation.stored(part_wanted(request, upright_size), upright_size);
    const int factor = divide_up(std::max(part.width, part.height), request.longest_side);
    const Point size{std::max(1, part.width / factor), std::max(1, part.height / factor)};

    const bool is_jpeg = file.format().kind == ImageFormat::Kind::jpeg;
    if (is_jpeg && factor > 1 && !request.crop) {
        // A JPEG can be decoded at a half, a quarter or an eighth of its size for much less work.
        const auto most = static_cast<unsigned>(std::min({factor, part.width, part.height, 8}));
        image = file.open("shrink", static_cast<int>(std::bit_floor(most)));
        part = {{}, image->Xsize, image->Ysize};
    }
    Image pixels = read_pixels(*image, part, size);
    if (is_jpeg) refuse_broken_jpeg();
    return orientation.upright(std::move(pixels));
}

void check_frame(int frame, int frames) {
    if (frame >= 0 && frame < frames) return;
    throw Error(tr_n("there is no such frame: the image has {0} frame",
                     "there is no such frame: the image has {0} frames", frames));
}

DecodedImage decode_drawing(std::string_view bytes, const ImageFormat& format, const ImageRequest& request) {
    check_frame(request.frame, 1);
    const std::string svg = svg_in_pixels(bytes);
    const Point size = [&] {
        const LazyImage header = EncodedImage(svg, format).open();
        return Point{header->Xsize, header->Ysize};
    }();
    const std::optional<std::string> boxed = svg_with_view_box(svg, size);
    return {.image = drawn_at_size(EncodedImage(boxed ? *boxed : svg, format), size, request),
            .file_size = size,
            .is_drawing = true};
}

DecodedImage decode_raster(std::string_view bytes, const ImageFormat& format, const ImageRequest& request) {
    const EncodedImage file(bytes, format);
    LazyImage image = format.hides_frames() ? file.open("n", -1) : file.open();
    const int frames = vips().pages(image.get());
    if (frames > 1 && format.kind == ImageFormat::Kind::layers) {
        throw Error(tr("the layers of a GIMP file cannot be merged here; export it as PNG"));
    }
    if (request.frame >= frames && has_unread_frames(bytes)) {
        throw Error(
            tr("only the first frame of an animated PNG, AVIF or HEIC is read; save the animation as GIF or WebP, or "
               "the frame as PNG"));
    }
    check_frame(request.frame, frames);
    if (frames > 1) image = file.open("page", request.frame);

    const Point size = Orientation(vips().orientation(image.get())).turned({image->Xsize, image->Ysize});
    return {.image = read_raster(file, std::move(image), request),
            .file_size = size,
            .frames = frames,
            .is_lossy = format.is_lossy};
}

/// Some programs leave off the marker that ends a JPEG, though every pixel is there.
DecodedImage decode_jpeg(std::string_view bytes, const ImageFormat& format, const ImageRequest& request) {
    constexpr std::string_view end_marker = "\xFF\xD9";
    try {
        return decode_raster(bytes, format, request);
    } catch (const Error&) {
        if (bytes.ends_with(end_marker)) throw;
        DecodedImage mended = decode_raster(std::string(bytes).append(end_marker), format, request);
        // libjpeg gives only its first warning, so any but one of spare bytes at the end could hide a cut.
        const std::string_view warning = vips().messages();
        // Not a phrase: libjpeg's words.
        if (!warning.empty() && warning.find("before marker 0xd9") == std::string_view::npos) throw;
        return mended;
    }
}

}  // namespace

DecodedImage decode_image(std::string_view bytes, const ImageRequest& request, const std::filesystem::path& extension) {
    if (bytes.empty()) throw Error(tr("the file is empty"));
    // libvips has one list of messages for all threads.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);

    const std::optional<std::string> png = png_in_place_of(bytes);
    if (png) bytes = *png;
    const ImageFormat format = format_of(bytes, extension);
    if (format.kind == ImageFormat::Kind::drawing) return decode_drawing(bytes, format, request);
    if (format.kind == ImageFormat::Kind::jpeg) return decode_jpeg(bytes, format, request);
    return decode_raster(bytes, format, request);
}

}  // namespace tetris
