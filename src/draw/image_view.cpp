#include "draw/image_view.hpp"

#include <algorithm>

#include "core/grid_geometry.hpp"

namespace tetris {

Surface surface_at(const Image& image, int width, int height) {
    if (width >= image.width()) return surface_of(resampled(image, width, height));
    // Four samples for each pixel keep a photo from sparkling.
    const Surface doubled = surface_of(resampled(image, 2 * width, 2 * height));
    Surface surface = make_surface(width, height);
    SDL_SoftStretchLinear(doubled.get(), nullptr, surface.get(), nullptr);
    return surface;
}

ImageView::ImageView(const Image& image) : image_(image), key_(hash_of({image.width(), image.height()})) {
    for (const Pixel pixel : image) key_ = key_ * 1'099'511'628'211U + (pixel.color.hex() << 8U | pixel.alpha);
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
