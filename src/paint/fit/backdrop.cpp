#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "paint/fit/fitting.hpp"

namespace tetris::paint {
namespace {

std::vector<Point> border_of(const Image& image) {
    std::vector<Point> border;
    for (int x = 0; x < image.width(); ++x) border.insert(border.end(), {{x, 0}, {x, image.height() - 1}});
    for (int y = 1; y < image.height() - 1; ++y) border.insert(border.end(), {{0, y}, {image.width() - 1, y}});
    return border;
}

/// Makes transparent what has the backdrop's colour and can be reached from one of `starts`.
Image flooded(const OriginalPixels& source, const std::vector<Point>& starts, Color backdrop, int noise) {
    Image image = source.image;
    // Smoothing and JPEG both let a strong colour bleed a few pixels into the background beside it.
    constexpr double most_bleed = 0.25;  // As a share of the neighbour's distance from the backdrop.
    constexpr double bleed_in_pixels = 1.2;
    const double bleed = std::min(most_bleed, bleed_in_pixels / source.enlargement);
    const auto distance = [&](Point at) {
        return image.contains(at) ? channel_distance(image[at].color, backdrop) : 0;
    };
    const auto is_backdrop = [&](Point at) {
        if (!image.contains(at) || !image[at].is_visible()) return false;
        if (distance(at) <= noise || noise == 0) return distance(at) <= noise;
        return std::ranges::any_of(sides, [&](Point side) { return distance(at) <= bleed * distance(at + side); });
    };
    std::vector<Point> reached;
    const auto reach = [&](Point at) {
        if (!is_backdrop(at)) return;
        image[at].alpha = 0;
        reached.push_back(at);
    };
    for (const Point at : starts) reach(at);
    while (!reached.empty()) {
        // A flood fill, a ring at a time, so that the list stays as short as the ring.
        for (const Point at : std::exchange(reached, {})) {
            for (const Point side : sides) reach(at + side);
        }
    }
    return image;
}

}  // namespace

std::optional<Color> flat_backdrop(const Image& image, int noise) {
    constexpr int border_pixels_for_each_stray = 50;
    constexpr double nearly_opaque = 0.98;
    const std::vector<Point> border = border_of(image);
    // A transparent background has been removed already, and better. A few pixels in the corners are not one.
    const auto clear = std::ranges::count_if(border, [&](Point at) { return !image[at].is_visible(); });
    if (clear > 0 &&
        (clear * border_pixels_for_each_stray > std::ssize(border) || std::ssize(border) <= 4 * largest_sprite))
        return std::nullopt;

    if (static_cast<double>(std::ranges::count_if(image, &Pixel::is_visible)) <
        nearly_opaque * image.width() * image.height())
        return std::nullopt;

    std::vector<Pixel> pixels(border.size());
    std::ranges::transform(border, pixels.begin(), [&](Point at) { return image[at]; });
    const Color color = median_of(std::move(pixels)).color;
    const auto has_it = [&](Point at) { return channel_distance(image[at].color, color) <= noise; };
    const Point last{image.width() - 1, image.height() - 1};
    const auto corners = std::ranges::count_if(std::array<Point, 4>{{{}, {last.x, 0}, {0, last.y}, last}}, has_it);
    const double share =
        static_cast<double>(std::ranges::count_if(border, has_it)) / static_cast<double>(border.size());
    // A sky has only two corners. So has the wall behind a portrait, but that goes further round.
    const double least_share = corners >= 3 ? 0.5 : 0.7;
    return share >= least_share ? std::optional(color) : std::nullopt;
}

Image without_backdrop(const OriginalPixels& source, Color backdrop, int noise) {
    return flooded(source, border_of(source.image), backdrop, noise);
}

Image without_regions(const Image& image, std::span<const Point> places, int tolerance) {
    const OriginalPixels source{image};
    Image cleared = image;
    for (const Point at : places) {
        if (!image.contains(at)) continue;
        // Each in the untouched image, so that one region never cuts another short.
        std::ranges::transform(cleared, flooded(source, {at}, image[at].color, tolerance), cleared.begin(),
                               [](Pixel before, Pixel now) { return now.alpha == 0 ? now : before; });
    }
    return cleared;
}

}  // namespace tetris::paint
