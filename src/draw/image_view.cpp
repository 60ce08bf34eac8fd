#include "draw/image_view.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include "core/grid_geometry.hpp"

namespace tetris {

Surface surface_at(const Image& image, int width, int height) {
    if (width >= image.width()) return surface_of(resampled(image, width, height));
    // Four samples for each pixel keep a photo from sparkling.
    const Surface doubled = surface_of(resampled(image, 2 * width, 2 * height));
    Surface surface = make_surface(width, height);
    // Of all four channels at once. SDL's own stretching would hold up a browser's page for a tenth of a second.
    const auto mean = [](Uint32 a, Uint32 b) { return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1U); };
    for (int y = 0; y < height; ++y) {
        const auto upper = pixel_row(*doubled, 2 * y);
        const auto lower = pixel_row(*doubled, 2 * y + 1);
        const auto row = pixel_row(*surface, y);
        for (int x = 0; x < width; ++x)
            row[x] = mean(mean(upper[2 * x], upper[2 * x + 1]), mean(lower[2 * x], lower[2 * x + 1]));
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
