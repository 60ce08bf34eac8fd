#include <algorithm>
#include <array>
#include <cmath>

#include "paint/fit/fitting.hpp"

namespace tetris::paint {
namespace {

/// A colour with premultiplied alpha: red, green, blue and opacity, each from 0 to 1.
using Tint = std::array<float, 4>;
using Tints = Grid<Tint>;
constexpr std::size_t opacity = 3;

Tint tint_of(const Tint& tint) { return tint; }
Tint tint_of(Pixel pixel) {
    const float alpha = static_cast<float>(pixel.alpha) / 255;
    const auto part = [alpha](std::uint8_t channel) { return static_cast<float>(channel) / 255 * alpha; };
    return {part(pixel.color.red), part(pixel.color.green), part(pixel.color.blue), alpha};
}

void add(Tint& sum, const Tint& tint, float weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += tint[i] * weight;
}

/// A box filter: each row is averaged to a new length and written as a column. Done twice, that scales both ways.
template <class T>
Tints squeezed_and_turned(const Grid<T>& grid, int length) {
    Tints result(grid.height(), length);
    const double step = static_cast<double>(grid.width()) / length;
    result.for_each([&](Point at, const Tint& /*blank*/) {
        const double from = at.y * step;
        const double to = std::min<double>(from + step, grid.width());
        for (int x = static_cast<int>(from); x < to; ++x) {
            const double covered = std::min(to, x + 1.0) - std::max<double>(from, x);
            add(result[at], tint_of(grid[{x, at.x}]), static_cast<float>(covered / step));
        }
    });
    return result;
}

template <class T>
Tints averaged(const Grid<T>& grid, Point size) {
    return squeezed_and_turned(squeezed_and_turned(grid, size.x), size.y);
}

/// The image's shape, with about as many cells as a square of this side.
Point size_like(const Image& image, double side) {
    constexpr double longest = 144;  // So that a thin banner does not become a mural of many panels.
    const double by_area = side / std::sqrt(1.0 * image.width() * image.height());
    const double scale =
        std::min({1.0, by_area, std::max(longest, 2 * side) / std::max(image.width(), image.height())});
    const auto cells = [scale](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * scale))); };
    return {cells(image.width()), cells(image.height())};
}

/// The total variation: all change from cell to cell, for a picture of unit size. An edge adds the same however
/// coarsely it is drawn, but a line or a dot adds less once it is thinner than a cell. So this falls only when features
/// are being lost.
double variation_of(const Tints& tints) {
    const auto change = [&](Point a, Point b) {
        const Tint first = tints.contains(a) ? tints[a] : Tint{};
        const Tint second = tints.contains(b) ? tints[b] : Tint{};
        float most = 0;
        for (std::size_t i = 0; i < first.size(); ++i) most = std::max(most, std::abs(first[i] - second[i]));
        return static_cast<double>(most);
    };
    double sum = 0;
    for (int y = 0; y <= tints.height(); ++y) {
        for (int x = 0; x <= tints.width(); ++x) {
            sum += change({x, y}, {x - 1, y}) / tints.height() + change({x, y}, {x, y - 1}) / tints.width();
        }
    }
    return sum;
}

/// Whether the cell is half covered, or is the best covered one across a line that is too thin for that.
bool is_filled(const Tints& tints, Point at) {
    constexpr float about_half = 0.48F;
    constexpr float thinnest_line = 0.3F;  // In cells.
    constexpr float rounding = 1e-3F;
    const auto cover = [&](Point cell) { return tints.contains(cell) ? tints[cell][opacity] : 0; };
    const auto is_ridge = [&](Point step) {
        const float before = cover({at.x - step.x, at.y - step.y});
        const float after = cover(at + step);
        return cover(at) > before + rounding && cover(at) >= after - rounding &&
               cover(at) + std::max(before, after) > thinnest_line && std::min(before, after) < cover(at) / 2;
    };
    return cover(at) >= about_half || is_ridge({1, 0}) || is_ridge({0, 1});
}

/// An unsharp mask: the cell is pushed away from its neighbours, which gives back the contrast that averaging took from
/// small things. It goes no further than some part of the cell really does, or every line would have a halo.
Color sharpened(const Tints& tints, Point at, const Tints& parts) {
    Tint around = tints[at];
    for (const Point side : sides) {
        if (tints.contains(at + side)) add(around, tints[at + side], 1);
    }
    const auto channel = [&](std::size_t i) {
        const float own = tints[at][i] / tints[at][opacity];
        float low = own;
        float high = own;
        for (const Tint& part : parts) {
            if (part[opacity] < 0.5F) continue;
            low = std::min(low, part[i] / part[opacity]);
            high = std::max(high, part[i] / part[opacity]);
        }
        const float value = std::clamp(own + (own - around[i] / around[opacity]), low, high);
        return static_cast<std::uint8_t>(std::lround(255 * std::min(value, 1.0F)));
    };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace

Picture blended(const Image& image, Point size) {
    constexpr int parts_a_side = 4;
    const Tints parts = averaged(image, {size.x * parts_a_side, size.y * parts_a_side});
    const Tints tints = averaged(parts, size);
    Picture picture(size.x, size.y);
    tints.for_each([&](Point at, const Tint& /*tint*/) {
        if (!is_filled(tints, at)) return;
        const Point corner{at.x * parts_a_side, at.y * parts_a_side};
        picture[at] = sharpened(tints, at, parts.part(corner, parts_a_side, parts_a_side));
    });
    return picture;
}

Point size_that_looks_right(const Image& image) {
    constexpr std::array sides_to_try{22, 27, 32, 38, 44, 52};
    constexpr int largest_side = 60;
    constexpr int side_with_all_detail = 160;
    constexpr double enough_variation = 0.88;
    const Tints fine = averaged(image, size_like(image, side_with_all_detail));
    const double all = variation_of(fine);
    for (const int side : sides_to_try) {
        const Point size = size_like(image, side);
        if (variation_of(averaged(fine, size)) >= enough_variation * all) return size;
    }
    return size_like(image, largest_side);
}

}  // namespace tetris::paint
