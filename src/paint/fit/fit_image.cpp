#include <algorithm>
#include <cmath>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
#include "paint/field_limits.hpp"
#include "paint/fit/fitting.hpp"
#include "paint/mural.hpp"
#include "paint/placed_picture.hpp"
#include "tetris/core/error.hpp"
#include "tetris/paint/paint.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

using paint::visible_bounds;

/// The image as it is, or without its margins, if that has the size asked for.
std::optional<paint::PlacedPicture> unscaled(const Image& image, std::optional<int> width) {
    const Bounds bounds = visible_bounds(image);
    const auto fits = [&](int columns) {
        return width ? columns == *width : columns <= art_field_width && bounds.height <= art_field_rows;
    };
    if (bounds.width == 0) return std::nullopt;
    if (fits(image.width())) return {{picture_of(image)}};
    if (fits(bounds.width))
        return {{picture_of(paint::trimmed(image)), {bounds.corner, {image.width(), image.height()}}}};
    return std::nullopt;
}

Picture scaled_to_fit(const Image& image, const PaintOptions& options, std::optional<int> width) {
    const double cells_a_pixel = width ? static_cast<double>(*width) / image.width()
                                       : std::min(static_cast<double>(paint::panel_width) / image.width(),
                                                  static_cast<double>(paint::panel_rows) / image.height());
    const auto cells = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * cells_a_pixel))); };
    const int columns = cells(image.width());
    const int rows = cells(image.height());
    const int field_colors =
        options.colors.value_or(options.free_colors ? paint::plenty_of_colors : paint::field_colors);
    if (paint::fits_one_field(columns, rows)) return paint::scaled(image, columns, rows, field_colors);

    // Panels that pick their colours from one palette show less of a seam.
    const std::vector<Bounds> panels = paint::panel_grid(columns, rows);
    Picture whole = paint::scaled(image, columns, rows, std::max(paint::plenty_of_colors, field_colors));
    for (const auto& [corner, panel_width, panel_height] : panels) {
        paste_panel(whole, {{}, corner, panel_width, panel_height},
                    with_fewer_colors(whole.part(corner, panel_width, panel_height), field_colors));
    }
    return whole;
}

}  // namespace

Picture fit_image(const Image& image, const PaintOptions& options, std::optional<int> width) {
    return paint::fit_and_place(image, options, width).picture;
}

paint::PlacedPicture paint::fit_and_place(const Image& image, const PaintOptions& options, std::optional<int> width) {
    if (visible_bounds(image).width == 0) throw Error(tr("the image is wholly transparent: there is nothing to paint"));
    if (std::optional<PlacedPicture> picture = unscaled(image, width)) return *std::move(picture);

    const std::optional<OriginalPixels> original = original_pixels(image);
    if (std::optional<PlacedPicture> picture = original ? unscaled(original->image, width) : std::nullopt) {
        return *std::move(picture);
    }
    return {scaled_to_fit(trimmed(image), options, width)};
}

}  // namespace tetris
