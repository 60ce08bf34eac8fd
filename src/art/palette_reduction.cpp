#include "art/palette_reduction.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include "game/setup.hpp"

namespace tetris {
namespace {

struct Sample {
    Color color;
    Oklab place;
    float weight = 0;
};

/// Near colours are pooled, and a pool weighs less than its size, so that small bright details such as eyes survive.
std::vector<Sample> samples_of(const Histogram& histogram) {
    struct Pool {
        Color commonest;
        int most = 0;
        int total = 0;
    };
    const std::uint32_t mask = histogram.size() > 256 ? 0xF0F0F0 : 0xFFFFFF;
    std::map<std::uint32_t, Pool> pools;
    for (const auto& [color, count] : histogram) {
        Pool& pool = pools[color.hex() & mask];
        pool.total += count;
        if (count > pool.most) std::tie(pool.commonest, pool.most) = std::pair(color, count);
    }
    std::vector<Sample> samples;
    samples.reserve(pools.size());
    for (const auto& [key, pool] : pools) {
        samples.push_back({pool.commonest, to_oklab(pool.commonest), std::pow(static_cast<float>(pool.total), 0.85F)});
    }
    return samples;
}

/// Each new centre is the sample that the centres so far serve worst.
std::vector<Oklab> spread_centres(const std::vector<Sample>& samples, int count) {
    std::vector<Oklab> centres;
    std::vector<float> errors;
    errors.reserve(samples.size());
    for (const Sample& sample : samples) errors.push_back(sample.weight * 10);
    while (std::ssize(centres) < std::min<std::ptrdiff_t>(count, std::ssize(samples))) {
        centres.push_back(samples[std::ranges::max_element(errors) - errors.begin()].place);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            errors[i] = std::min(errors[i], samples[i].weight * squared_distance(samples[i].place, centres.back()));
        }
    }
    return centres;
}

/// One round of k-means.
void recentre(std::vector<Oklab>& centres, const std::vector<Sample>& samples) {
    std::vector<Sample> sums(centres.size());
    for (const Sample& sample : samples) {
        Sample& sum = sums[nearest(centres, sample.place)];
        sum.place = sum.place + sample.place * sample.weight;
        sum.weight += sample.weight;
    }
    for (std::size_t i = 0; i < centres.size(); ++i) {
        if (sums[i].weight > 0) centres[i] = sums[i].place * (1 / sums[i].weight);
    }
}

}  // namespace

std::vector<Color> choose_palette(const Histogram& histogram, int count) {
    const std::vector<Sample> samples = samples_of(histogram);
    std::vector<Oklab> centres = spread_centres(samples, count);
    for (int round = 0; round < 8; ++round) recentre(centres, samples);

    // A mean is a colour that the artist never used, so take a common colour close to it.
    std::map<std::size_t, std::pair<float, Color>> best;
    for (const Sample& sample : samples) {
        const std::size_t centre = nearest(centres, sample.place);
        const float merit = sample.weight / (0.004F + squared_distance(sample.place, centres[centre]));
        best[centre] = std::max(best[centre], {merit, sample.color});
    }
    std::vector<Color> palette;
    palette.reserve(best.size());
    for (const auto& [centre, choice] : best) palette.push_back(choice.second);
    return palette;
}

std::size_t nearest(std::span<const Oklab> palette, Oklab color) {
    const auto found =
        std::ranges::min_element(palette, {}, [&](Oklab entry) { return squared_distance(entry, color); });
    return static_cast<std::size_t>(found - palette.begin());
}

std::vector<Oklab> to_oklab(std::span<const Color> colors) {
    std::vector<Oklab> places(colors.size());
    std::ranges::transform(colors, places.begin(), [](Color color) { return to_oklab(color); });
    return places;
}

Picture with_fewer_colors(Picture picture, int count) {
    const Histogram histogram = histogram_of(picture);
    if (std::ssize(histogram) <= count) return picture;
    const std::vector<Color> palette = choose_palette(histogram, count);
    const std::vector<Oklab> places = to_oklab(palette);
    for (std::optional<Color>& cell : picture) {
        if (cell) cell = palette[nearest(places, to_oklab(*cell))];
    }
    return picture;
}

Picture in_standard_colors(const Picture& picture) {
    using enum Tetromino;
    std::array order{I, L, J, T, S, Z};
    Picture result = with_fewer_colors(picture, order.size());
    const Histogram histogram = histogram_of(result);

    std::map<Color, Color> best;
    float least_error = std::numeric_limits<float>::max();
    do {
        std::map<Color, Color> tried;
        float error = 0;
        for (const auto& [color, count] : histogram) {
            const Color standard = play_palette[order[tried.size()]];
            error += static_cast<float>(count) * difference(color, standard);
            tried[color] = standard;
        }
        if (error < least_error) std::tie(least_error, best) = std::pair(error, tried);
    } while (std::ranges::next_permutation(order).found);

    for (std::optional<Color>& cell : result) {
        if (cell) cell = best[*cell];
    }
    return result;
}

}  // namespace tetris
