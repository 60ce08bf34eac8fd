#include "paint/fitting/network_trainer.hpp"

#include <cmath>

#include "paint/search/network_features.hpp"

namespace tetris::fitting {
namespace {

using namespace paint;

constexpr std::size_t examples_kept = 100'000;
/// The sums of squared gradients are halved after this many examples, to follow the learning.
constexpr float memory = 1e6;
/// Larger errors count as this, so that a few wild goals do not drown the rest.
constexpr float largest_error = 5;
/// The handicaps only order the pieces, and get less of the network than the score.
constexpr float handicap_share = 0.12F;

float dot(const Lanes& a, const Lanes& b) {
    // Eight sums side by side, which is one vector.
    std::array<float, 8> sums{};
    for (int i = 0; i < lane_count; i += 8) {
        for (int j = 0; j < 8; ++j) sums[j] += a[i + j] * b[i + j];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/// A lane that was cut off had no say in the result.
Lanes where_positive(const Lanes& gradient, const Lanes& before_relu) {
    Lanes passed = gradient;
    for (int lane = 0; lane < lane_count; ++lane) passed[lane] = before_relu[lane] > 0 ? passed[lane] : 0;
    return passed;
}

}  // namespace

Example::Example(const Problem& problem, const State& state, std::span<const CellFeatures> cells, const Outputs& wanted)
    : goals(wanted) {
    features.reserve(384);
    const auto add = [&](int feature) { features.push_back(static_cast<std::uint16_t>(feature)); };
    const WindowCells window(problem, state);
    const NetworkFeatures found(window);
    found.for_each_site([&](const Site& site) {
        std::ranges::for_each(site.features, add);
        const auto add_cell = [&](int row, Role role) {
            if (row != Site::no_row) cells[row * row_bits + site.x].for_each_feature_in(role, add);
        };
        add_cell(site.own_row, Role::own);
        add_cell(site.over_row, Role::over);
        add_cell(site.ahead_row, Role::ahead);
        site_ends.push_back(static_cast<std::uint16_t>(features.size()));
    });
    found.for_each_overall_feature(add);
}

void NetworkTrainer::add(Example example) {
    if (examples_.size() < examples_kept) {
        examples_.push_back(std::move(example));
    } else {
        examples_[added_ % examples_kept] = std::move(example);
    }
    ++added_;
}

void NetworkTrainer::train(std::size_t examples, float rate, Random& random) {
    for (std::size_t i = 0; i < examples; ++i) {
        examples_counted_ += 1;
        // The rate is that of Adam with batches of 1,000. It starts from nothing, while the sums fill.
        const float warmth = std::min(1.0F, examples_counted_ / 50'000);
        learn(examples_[random.below(static_cast<int>(examples_.size()))],
              warmth * rate * std::sqrt(examples_counted_ * lane_count / 1000));
        if (examples_counted_ < memory) continue;
        examples_counted_ /= 2;
        for (float& sum : squared_gradients_) sum /= 2;
    }
}

void NetworkTrainer::step(int row, const Lanes& gradient, float amount, float squared_length, float rate) {
    // A feature that has hardly been seen must not leap.
    constexpr float least_sum = 3000;
    const float sum = squared_gradients_[row] += amount * amount * squared_length;
    const float size = amount * rate / std::sqrt(sum + least_sum);
    Lanes& weights = rows_[row];
    for (int lane = 0; lane < lane_count; ++lane) weights[lane] += size * gradient[lane];
}

[[gnu::flatten]] void NetworkTrainer::learn(const Example& example, float rate) {
    const auto features_of = [&](std::size_t site) {
        const std::span all = example.features;
        return all.first(site < example.site_ends.size() ? example.site_ends[site] : all.size())
            .subspan(site == 0 ? 0 : example.site_ends[site - 1]);
    };
    const auto sum_of = [&](std::size_t site) {
        Lanes sum{};
        for (const int feature : features_of(site)) add_lanes(sum, rows_[feature]);
        return sum;
    };
    const auto teach = [&](std::size_t site, const Lanes& gradient) {
        const float squared_length = dot(gradient, gradient);
        for (const int feature : features_of(site)) step(feature, gradient, 1, squared_length, rate);
    };

    const std::size_t sites = example.site_ends.size();
    std::array<Lanes, std::size_t{window_rows} * row_bits> before_relu;  // NOLINT(*-member-init): written before read.
    Lanes pooled{};
    for (std::size_t site = 0; site < sites; ++site) add_relu(pooled, before_relu[site] = sum_of(site));
    const UpperLayers layers(&rows_[network_tables::mixing.first], pooled, sum_of(sites));

    Lanes errors{};
    for (int i = 0; i < output_count; ++i) {
        const float error = std::clamp(example.goals[i] - layers.outputs[i], -largest_error, largest_error);
        errors[i] = i == 0 ? error : handicap_share * error;
    }
    mean_error_ += (std::abs(errors[0]) - mean_error_) / 50'000;

    // Teaches a layer of `dense`, and returns the gradient of its inputs.
    const auto teach_mixing = [&](int first_row, const Lanes& inputs, const Lanes& gradient, float scale, float haste) {
        const float squared_length = dot(gradient, gradient);
        Lanes of_inputs{};
        for (int i = 0; i < lane_count; ++i) {
            of_inputs[i] = scale * dot(rows_[first_row + i], gradient);
            step(first_row + i, gradient, inputs[i], squared_length, haste * rate);
        }
        return of_inputs;
    };
    Lanes of_pooled = teach_mixing(network_tables::output.first, layers.hidden, errors, output_scale, 1);
    const Lanes of_before_relu = where_positive(of_pooled, layers.before_relu);
    teach(sites, of_before_relu);
    add_lanes(of_pooled, teach_mixing(network_tables::mixing.first, pooled, of_before_relu, mixing_scale, 4));
    for (std::size_t site = 0; site < sites; ++site) teach(site, where_positive(of_pooled, before_relu[site]));
}

void NetworkTrainer::copy_to(Weights& weights) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (int lane = 0; lane < lane_count; ++lane) {
            const float weight = rows_[row][lane];
            const auto units = static_cast<std::int16_t>(weight / Weights::unit + std::copysign(0.5F, weight));
            if (row < weights.inputs.size()) {
                weights.inputs[row][lane] = units;
            } else {
                weights.upper[row - weights.inputs.size()][lane] = Weights::unit * static_cast<float>(units);
            }
        }
    }
}

NetworkTrainer::NetworkTrainer(Random& random) {
    const auto fill = [&](int first, int end, int lanes, float most) {
        for (int row = first; row < end; ++row) {
            for (int lane = 0; lane < lanes; ++lane) {
                rows_[row][lane] = most * static_cast<float>(random.between(-100, 100)) / 100;
            }
        }
    };
    // Features that never occur stay at zero, which keeps the file short. These occur at every site.
    using namespace network_tables;
    fill(rows_around.first, snug_pieces.end.size, lane_count, 0.1F);
    fill(mixing.first, mixing.end.size, lane_count, 1);
    fill(output.first, output.end.size, output_count, 0.2F);
}

}  // namespace tetris::fitting
