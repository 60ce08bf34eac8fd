#include "draw/image_view.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid_geometry.hpp"

namespace tetris {

Surface surface_at(const Image& image, int width, int height) {
    if (width >= image.width()) return surface_of(resampled(image, width, height));
    // Four samples for each pixel keep a photo from sparkling.
    std::vector<int> columns(2 * static_cast<std::size_t>(width));
    for (int x = 0; x < 2 * width; ++x) columns[x] = middle_of(x, 2 * width, image.width());
    Surface surface = make_surface(width, height);
    // Of all four channels at once. SDL's own stretching would hold up a browser's page for a tenth of a second.
    const auto mean = [](Uint32 a, Uint32 b) { return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1U); };
    const auto packed = [](Pixel pixel) { return Uint32{pixel.alpha} << 24U | pixel.color.hex(); };
    for (int y = 0; y < height; ++y) {
        const auto lower = image.row(middle_of(2 * y, 2 * height, image.height()));
        const auto upper = image.row(middle_of(2 * y + 1, 2 * height, image.height()));
        const auto row = pixel_row(*surface, height - 1 - y);
        for (int x = 0; x < width; ++x) {
            const int left = columns[2 * x];
            const int right = columns[2 * x + 1];
            row[x] =
                mean(mean(packed(upper[left]), packed(upper[right])), mean(packed(lower[left]), packed(lower[right])));
        }
    }
    return surface;
}

ImageView::ImageView(const Image& image) : image_(image) {
    const auto bytes = std::as_bytes(std::span(image));
    const std::size_t pixels =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    key_ = hash_of({image.width(), image.height(), static_cast<std::int64_t>(pixels)});
}

Rect ImageView::place_within(Rect area) const {
    double scale = std::min(1.0 * area.w / image_.width(), 1.0 * area.h / image_.height());
    // Whole pixels keep a sprite's squares equal.
    if (scale > 3) scale = static_cast<int>(scale);
    const auto pixels = [scale](int length) { return std::max(1, static_cast<int>(length * scale)); };
    return area.centred(pixels(image_.width()), pixels(image_.height()));
}

void ImageView::draw_within(Canvas& canvas, Rect area) const {
    const Rect place = place_within(area);
    const std::uint64_t key = hash_of({static_cast<std::int64_t>(key_), place.w, place.h});
    canvas.draw(canvas.sprite(key, [&] { return surface_at(image_, place.w, place.h); }), {place.x, place.y});
}

}  // namespace tetris
