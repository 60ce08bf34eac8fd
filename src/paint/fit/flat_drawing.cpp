#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <functional>
#include <map>
#include <vector>

#include "paint/fit/fitting.hpp"

// A logo is drawn in a few inks, and has other colours only along its edges, where two inks are mixed. So the inks are
// taken from where the image is flat, and each edge pixel goes to the ink that it has more of. If many pixels are
// neither an ink nor such a mixture, the image is something else. Transparency is an ink like any other.

namespace tetris::paint {
namespace {

constexpr std::size_t most_inks = 16;
constexpr int most_thin_inks = 2;
/// The share of the subject that may be flat but no ink, and the share that may be no mixture of inks.
constexpr double most_odd_share = 0.03;

using Inks = std::vector<Pixel>;
using InkSet = std::bitset<most_inks + most_thin_inks>;

/// The pixel with premultiplied alpha. In these four numbers, a mixture lies on the straight line between its inks.
std::array<int, 4> amounts_in(Pixel pixel) {
    const auto [red, green, blue] = pixel.color;
    return {red * pixel.alpha / 255, green * pixel.alpha / 255, blue * pixel.alpha / 255, pixel.alpha};
}

/// How different two pixels look, from 0 to 255. Hue counts for less than brightness, since JPEG keeps it less well.
int gap_between(Pixel a, Pixel b) {
    if (a == b) return 0;
    std::array gaps = amounts_in(a);
    std::ranges::transform(gaps, amounts_in(b), gaps.begin(), std::minus());
    const auto [red, green, blue, alpha] = gaps;
    const int hue = std::max({std::abs(red), std::abs(green), std::abs(blue)}) * 2 / 5;
    return std::max({brightness_change(red, green, blue), hue, std::abs(alpha)});
}

std::size_t nearest_ink(const Inks& inks, Pixel pixel) {
    return std::ranges::min_element(inks, {}, [&](Pixel ink) { return gap_between(ink, pixel); }) - inks.begin();
}

bool is_flat_at(const Image& image, Point at, int noise) {
    return std::ranges::all_of(sides, [&](Point side) {
        return !image.contains(at + side) || gap_between(image[at], image[at + side]) <= noise / 2;
    });
}

struct FlatSamples {
    std::vector<std::pair<Pixel, int>> flats;  ///< Each colour of a flat place and its count, commonest first.
    int samples = 0;                           ///< Flat or not.
};

FlatSamples sample_flat_places(const Image& image, int noise) {
    constexpr int most_samples_a_side = 512;
    const int step = divide_up(std::max(image.width(), image.height()), most_samples_a_side);
    std::map<std::pair<Color, std::uint8_t>, int> counts;
    int samples = 0;
    for (int y = 0; y < image.height(); y += step) {
        for (int x = 0; x < image.width(); x += step, ++samples) {
            const Pixel pixel = image[{x, y}];
            if (is_flat_at(image, {x, y}, noise)) ++counts[{pixel.alpha > 0 ? pixel.color : Color{}, pixel.alpha}];
        }
    }
    std::vector<std::pair<Pixel, int>> flats;
    flats.reserve(counts.size());
    for (const auto& [key, count] : counts) flats.emplace_back(Pixel{key.first, key.second}, count);
    std::ranges::stable_sort(flats, std::greater(), &std::pair<Pixel, int>::second);
    return {std::move(flats), samples};
}

/// The colours of the flat places, commonest first. None if they are many or run into each other, as in shading.
Inks solid_inks(const Image& image, int noise) {
    const FlatSamples found = sample_flat_places(image, noise);
    const std::vector<std::pair<Pixel, int>>& flats = found.flats;
    const auto count_near = [&](Pixel ink, int reach) {
        int near = 0;
        for (const auto& [pixel, count] : flats) near += gap_between(pixel, ink) <= reach ? count : 0;
        return near;
    };

    const int subject = flats.empty() ? 0 : found.samples - count_near(flats[0].first, noise);
    // Noise makes small flat specks of its own, so an ink needs more samples in a noisier image.
    constexpr int subject_for_each_speck = 4000;
    constexpr double least_peak_share = 0.7;
    const int least_count = std::max(2, subject * noise / subject_for_each_speck);
    const auto is_ink = [&](Pixel pixel, int gap) {
        if (gap > 3 * noise) return count_near(pixel, noise) >= least_count;
        // A colour this near another ink must stand out from the shades around it, as no step of a gradient does.
        const int peak = count_near(pixel, noise / 4);
        return peak > most_odd_share * subject &&
               peak > least_peak_share * count_near(pixel, std::max(2, noise * 2 / 3));
    };
    Inks inks;
    int odd = 0;
    // Inks are among the commonest colours, and shading has too many to try them all.
    int tries_left = 200;
    for (const auto& [pixel, count] : flats) {
        const int gap = inks.empty() ? 255 : gap_between(inks[nearest_ink(inks, pixel)], pixel);
        if (gap <= noise) continue;
        if (--tries_left >= 0 && is_ink(pixel, gap)) {
            inks.push_back(pixel);
        } else {
            odd += count;
        }
        if (inks.size() > most_inks || odd > most_odd_share * subject) return {};
    }
    return inks;
}

/// For each square of `side` pixels, the inks that lie flat in it or beside it.
Grid<InkSet> inks_around(const Image& image, const Inks& inks, int noise, int side) {
    Grid<InkSet> inside(divide_up(image.width(), side), divide_up(image.height(), side));
    image.for_each([&](Point at, Pixel pixel) {
        if (!is_flat_at(image, at, noise)) return;
        const std::size_t ink = nearest_ink(inks, pixel);
        if (gap_between(inks[ink], pixel) <= noise) inside[{at.x / side, at.y / side}].set(ink);
    });
    Grid<InkSet> around = inside;
    inside.for_each([&](Point at, const InkSet& set) {
        for (int i = 0; i < 9; ++i) {
            const Point other = at + Point{i % 3 - 1, i / 3 - 1};
            if (around.contains(other)) around[other] |= set;
        }
    });
    return around;
}

struct Mixture {
    std::size_t main_ink = 0;
    std::size_t lesser_ink = 0;
    double lesser_share = 0;
    double error = HUGE_VAL;
};

/// The mixture of two of the `allowed` inks that comes nearest to the pixel.
Mixture unmixed(Pixel pixel, const Inks& inks, const InkSet& allowed) {
    const std::array own = amounts_in(pixel);
    Mixture best;
    for (std::size_t a = 0; a < inks.size(); ++a) {
        for (std::size_t b = a; allowed[a] && b < inks.size(); ++b) {
            if (!allowed[b]) continue;
            const std::array from = amounts_in(inks[a]);
            const std::array to = amounts_in(inks[b]);
            double along = 0;
            double length = 1e-9;
            for (std::size_t i = 0; i < own.size(); ++i) {
                along += (own[i] - from[i]) * (to[i] - from[i]);
                length += (to[i] - from[i]) * (to[i] - from[i]);
            }
            const double share = std::clamp(along / length, 0.0, 1.0);
            double error = 0;
            for (std::size_t i = 0; i < own.size(); ++i) {
                error = std::max(error, std::abs(from[i] + share * (to[i] - from[i]) - own[i]));
            }
            if (error < best.error) best = share < 0.5 ? Mixture{a, b, share, error} : Mixture{b, a, 1 - share, error};
        }
    }
    return best;
}

/// A line that lies between two rows of pixels has the greater part of neither, and would be lost.
void keep_faint_lines(Image& image, std::vector<std::pair<Point, Pixel>> traces) {
    std::erase_if(traces, [&](const std::pair<Point, Pixel>& trace) {
        return std::ranges::any_of(sides, [&](Point side) {
            return image.contains(trace.first + side) && image[trace.first + side] == trace.second;
        });
    });
    for (const auto& [at, ink] : traces) image[at] = ink;
}

struct Separation {
    Image image;
    std::vector<Pixel> odd;  ///< The pixels that are no mixture of the inks.
    int subject = 0;         ///< How many pixels are not the commonest ink.
};

Separation separated(const Image& image, const Inks& inks, int noise) {
    constexpr int most_squares_a_side = 200;
    constexpr double faint_line_share = 0.3;
    const int widest_blur = 3 + noise / 8;
    const int side = std::max(widest_blur, std::max(image.width(), image.height()) / most_squares_a_side);
    const Grid<InkSet> around = inks_around(image, inks, noise, side);
    // JPEG smears the hue across an edge, and sharpening overshoots.
    const int tolerance = 14 + 5 * noise;
    Separation result{image};
    std::vector<std::pair<Point, Pixel>> traces;
    image.for_each([&](Point at, Pixel pixel) {
        const InkSet& near = around[{at.x / side, at.y / side}];
        Mixture mixture{nearest_ink(inks, pixel)};
        const bool is_pure = gap_between(inks[mixture.main_ink], pixel) <= noise;
        if (!is_pure || (near.any() && !near[mixture.main_ink])) {
            mixture = unmixed(pixel, inks, near);
            if (mixture.error > tolerance) mixture = unmixed(pixel, inks, ~InkSet());
            // A half-clear pixel often keeps some of the colour that it was cut out of.
            if (near.none() || (mixture.error > tolerance && pixel.alpha == 255)) result.odd.push_back(pixel);
        }
        if (mixture.lesser_share > faint_line_share && mixture.main_ink == 0)
            traces.emplace_back(at, inks[mixture.lesser_ink]);
        result.image[at] = inks[mixture.main_ink];
        result.subject += gap_between(inks[0], pixel) > noise ? 1 : 0;
    });
    keep_faint_lines(result.image, std::move(traces));
    return result;
}

/// A thin line is nowhere flat, and shows its ink only at its strongest. The 90th percentile leaves out specks.
Pixel strongest_of(std::vector<Pixel> pixels, const Inks& inks) {
    const auto strong = pixels.begin() + std::ssize(pixels) * 9 / 10;
    std::ranges::nth_element(pixels, strong, {},
                             [&](Pixel pixel) { return gap_between(inks[nearest_ink(inks, pixel)], pixel); });
    return *strong;
}

}  // namespace

std::optional<FlatDrawing> as_flat_drawing(const Image& image, int noise) {
    Inks inks = solid_inks(image, noise);
    for (int thin = 0; !inks.empty() && thin <= most_thin_inks; ++thin) {
        Separation separation = separated(image, inks, noise);
        if (static_cast<double>(separation.odd.size()) <= most_odd_share * separation.subject) {
            // A faint texture lies between its own lightest and darkest, and so passes for mixtures too.
            const auto stands_out = [&](Pixel ink) { return gap_between(ink, inks[0]) > 5 * noise; };
            if (std::ranges::none_of(inks, stands_out) || visible_bounds(separation.image).width == 0) break;
            return FlatDrawing{std::move(separation.image), static_cast<int>(inks.size()), thin > 0};
        }
        // Only a sparse drawing can be all lines. This spares a photo the other rounds.
        if (std::ssize(separation.odd) * 3 > std::int64_t{image.width()} * image.height()) break;
        inks.push_back(strongest_of(std::move(separation.odd), inks));
    }
    return std::nullopt;
}

}  // namespace tetris::paint
