#pragma once

#include <algorithm>
#include <utility>

#include "paint/search/weights.hpp"

// A small neural network, which says what the window adds to the cost of the picture's cells:
//
//     each site    ReLU(the sum of its features' weights)                    the same weights at every site
//     pooled       the sum over all sites
//     hidden       pooled + ReLU(dense(pooled) + the window's own features)  a residual layer
//     outputs      dense(hidden)
//
// ReLU is max(0, x). It lets a lane stand for several features at once, such as a gap that only a T fits under a cell
// that only a T may paint. A plain sum cannot. Each loop over the lanes becomes a few vector instructions.

namespace tetris::paint {

/// The first output is the pieces that the window adds. The others are the handicap of each type of piece.
inline constexpr int output_count = 1 + all_tetrominoes.size();
/// The dense layers' weights are stored too large and scaled down by these, so that they need no finer unit than the
/// rest.
inline constexpr float mixing_scale = 1.0F / 8;
inline constexpr float output_scale = 1.0F / 2;

template <class Number, class... Rows>
void add_lanes(LanesOf<Number>& sum, const Rows&... rows) {
    for (int lane = 0; lane < lane_count; ++lane) sum[lane] = static_cast<Number>((sum[lane] + ... + rows[lane]));
}

template <class Number, class... Rows>
void add_relu(LanesOf<Number>& sum, const Rows&... rows) {
    for (int lane = 0; lane < lane_count; ++lane) {
        const auto total = static_cast<Number>((... + rows[lane]));
        sum[lane] = static_cast<Number>(sum[lane] + (total > 0 ? total : 0));
    }
}

inline Lanes from_units(const WholeLanes& units) {
    Lanes lanes{};
    for (int lane = 0; lane < lane_count; ++lane) lanes[lane] = Weights::unit * static_cast<float>(units[lane]);
    return lanes;
}

/// A dense layer: the first `Count` lanes of the sum of `rows[i]` times `amounts[i]`, scaled.
template <int Count>
Lanes dense(const Lanes& amounts, const Lanes* rows, float scale) {
    Lanes sum{};
    // Eight rows in a pass, so that the sum is seldom stored.
    for (int i = 0; i < lane_count; i += 8) {
        for (int lane = 0; lane < Count; ++lane) {
            const auto two = [&](int j) { return amounts[j] * rows[j][lane] + amounts[j + 1] * rows[j + 1][lane]; };
            sum[lane] += ((two(i) + two(i + 2)) + (two(i + 4) + two(i + 6))) * scale;
        }
    }
    return sum;
}

/// The layers after the sites. Fitting needs all of them, and the search only the last.
struct UpperLayers {
    Lanes before_relu;
    Lanes hidden;
    Lanes outputs{};

    /// `weights` are the rows of `network_tables::mixing` and `output`.
    UpperLayers(const Lanes* weights, const Lanes& pooled, const Lanes& overall)
        : before_relu(dense<lane_count>(pooled, weights, mixing_scale)), hidden(pooled) {
        add_lanes(before_relu, overall);
        add_relu(hidden, before_relu);
        outputs = dense<output_count>(hidden, weights + lane_count, output_scale);
    }
};

}  // namespace tetris::paint
