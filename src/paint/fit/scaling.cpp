#include <algorithm>
#include <cmath>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
#include "paint/fit/fitting.hpp"

// An average would blur an eye into the face around it, and spend the few colours on blends. So the palette is chosen
// from the sharp image, and each cell is an election among its samples, where those that stand out count for more.

namespace tetris::paint {
namespace {

constexpr int samples_a_side = 8;
constexpr int samples_a_cell = samples_a_side * samples_a_side;

struct Ballot {
    std::vector<int> votes;  ///< The count of samples for each colour of the palette.
    Oklab sum;
    int visible = 0;
};

Oklab mean_around(const Grid<Ballot>& ballots, Point at) {
    Oklab sum;
    int count = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (!ballots.contains(at + Point{dx, dy})) continue;
            sum = sum + ballots[at + Point{dx, dy}].sum;
            count += ballots[at + Point{dx, dy}].visible;
        }
    }
    return sum * (1 / static_cast<float>(count));
}

/// The colour nearest to the cell's weighted mean, among those that have a fair share of the cell.
std::size_t winner(const Ballot& ballot, std::span<const Oklab> palette, Oklab surroundings) {
    constexpr float plain_vote = 0.2F;  // A vote counts for this, plus its distance from the surroundings.
    constexpr float least_share_of_best = 0.6F;
    Oklab sum;
    float total = 0;
    std::vector<float> weights(palette.size());
    for (std::size_t i = 0; i < palette.size(); ++i) {
        weights[i] =
            static_cast<float>(ballot.votes[i]) * (plain_vote + std::sqrt(squared_distance(palette[i], surroundings)));
        sum = sum + palette[i] * weights[i];
        total += weights[i];
    }
    const float fair_share = std::ranges::max(weights) * least_share_of_best;
    std::vector<Oklab> running(palette.begin(), palette.end());
    for (std::size_t i = 0; i < palette.size(); ++i) {
        constexpr Oklab out_of_reach{100, 0, 0};
        if (weights[i] < fair_share) running[i] = out_of_reach;
    }
    return nearest(running, sum * (1 / total));
}

}  // namespace

Picture scaled(const Image& image, int width, int height, int colors) {
    const Picture samples = picture_of(resampled(image, width * samples_a_side, height * samples_a_side));
    const std::vector<Color> palette = choose_palette(histogram_of(samples), colors);
    const std::vector<Oklab> places = to_oklab(palette);

    Grid<Ballot> ballots(width, height, {.votes = std::vector<int>(palette.size())});
    int fullest = 1;
    samples.for_each([&](Point at, const std::optional<Color>& sample) {
        if (!sample) return;
        Ballot& ballot = ballots[{at.x / samples_a_side, at.y / samples_a_side}];
        const Oklab place = to_oklab(*sample);
        ++ballot.votes[nearest(places, place)];
        ballot.sum = ballot.sum + place;
        fullest = std::max(fullest, ++ballot.visible);
    });

    Picture picture(width, height);
    // A little under half, so that stems and tails stay; and less for a drawing made only of thin lines.
    const int enough = std::max(1, std::min(samples_a_cell, fullest) * 2 / 5);
    ballots.for_each([&](Point at, const Ballot& ballot) {
        if (ballot.visible >= enough) picture[at] = palette[winner(ballot, places, mean_around(ballots, at))];
    });
    return picture;
}

}  // namespace tetris::paint
