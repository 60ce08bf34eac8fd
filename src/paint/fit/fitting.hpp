#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "core/grid_geometry.hpp"
#include "tetris/art/image.hpp"
#include "tetris/art/picture.hpp"

// The steps from an image to a picture, which `fit_image` and `auto_picture` put together. Their thresholds were found
// by trial on the test pictures.
namespace tetris::paint {

/// The largest change in any channel, from 0 to 255.
inline int channel_distance(Color a, Color b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// The change in luma, by weights that are near enough those of Rec. 601.
inline int brightness_change(int red, int green, int blue) { return std::abs(3 * red + 6 * green + blue) / 10; }

/// The median of each channel. It is exact for any colour that over half of the pixels have, and ignores specks.
inline Pixel median_of(std::vector<Pixel> pixels) {
    const auto median = [&](const auto& channel) {
        const auto middle = pixels.begin() + std::ssize(pixels) / 2;
        std::ranges::nth_element(pixels, middle, {}, channel);
        return channel(*middle);
    };
    return {{median([](Pixel p) { return p.color.red; }), median([](Pixel p) { return p.color.green; }),
             median([](Pixel p) { return p.color.blue; })},
            median([](Pixel p) { return p.alpha; })};
}

inline Bounds visible_bounds(const Image& image) {
    return bounds_of(image, [](Pixel pixel) { return pixel.is_visible(); });
}

inline Image trimmed(const Image& image) {
    const Bounds bounds = visible_bounds(image);
    return image.part(bounds.corner, bounds.width, bounds.height);
}

/// With this many colours, a small picture no longer shows that it has a palette.
inline constexpr int plenty_of_colors = 48;
/// An image up to this size may well be pixel art as it stands.
inline constexpr int largest_sprite = 64;

struct OriginalPixels {
    Image image;  ///< One pixel for each square of the grid, margins included.
    double enlargement = 1;
    bool is_noisy = false;     ///< Squares of one colour may have come out a little different.
    bool has_offcuts = false;  ///< The image's edge cuts through squares, so what lies there is a margin.
};

/// If the image is pixel art enlarged by any factor, the original. It may have margins, grid lines or JPEG noise.
std::optional<OriginalPixels> original_pixels(const Image& image);

/// The colour of a flat background, if the image's border shows one. Colours within `noise` count as the same.
std::optional<Color> flat_backdrop(const Image& image, int noise);
/// Makes transparent what has that colour and can be reached from the border.
Image without_backdrop(const OriginalPixels& source, Color backdrop, int noise);
/// Makes transparent the region around each place, as far as its colours are within `tolerance` of that place's.
Image without_regions(const Image& image, std::span<const Point> places, int tolerance);

/// For a drawing of flat colours whose backdrop is gone. Clears the holes through which the backdrop showed, such as
/// the middle of an O, but not the white of an eye. A sprite's small holes all count as eyes.
Image with_holes_open(Image image, Color backdrop, bool is_sprite);

/// A logo or a flat emoji, as it was before its edges were smoothed.
struct FlatDrawing {
    Image image;                 ///< Each pixel is one of the inks.
    int inks = 0;                ///< How many flat colours it has, the background among them.
    bool has_thin_inks = false;  ///< Some inks are only in lines too thin to show their colour for sure.
};
/// Empty if the image has shading, texture or many colours. `noise` is how far from flat a colour may be.
std::optional<FlatDrawing> as_flat_drawing(const Image& image, int noise);

/// If the picture is a QR code, with or without a margin: the code, opaque and with the quiet zone that it needs.
std::optional<Picture> as_qr_code(const Picture& picture);

/// Scales an image to a picture of at most `colors` colours, keeping edges hard and small details visible.
Picture scaled(const Image& image, int width, int height, int colors);

/// Scales an image for a picture of many colours: each cell is the mean of what it covers, sharpened.
Picture blended(const Image& image, Point size);
/// The fewest cells across and up that keep the image's features.
Point size_that_looks_right(const Image& image);

}  // namespace tetris::paint
