#include "desktop/pixel_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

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

}  // namespace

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

}  // namespace tetris
