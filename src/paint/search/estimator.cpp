#include "paint/search/estimator.hpp"

#include "core/wide_instructions.hpp"
#include "paint/search/cell_features.hpp"
#include "paint/search/network.hpp"
#include "paint/search/network_features.hpp"
#include "paint/search/quick_features.hpp"

namespace tetris::paint {

Estimator::Estimator(const Problem& problem, const Weights& weights)
    : problem_(problem),
      weights_(weights),
      row_costs_(problem.target().rows()),
      cost_from_row_(row_costs_.size() + 1),
      cell_lanes_((row_costs_.size() + 2) * row_bits) {
    const Target& target = problem.target();
    for (int y = target.rows(); y >= 0; --y) {
        if (y < target.rows()) cost_from_row_[y] = cost_from_row_[y + 1];
        for (int x = 0; x < row_bits; ++x) {
            const CellFeatures features(target, {x, y});
            const auto sum = [&](Role role) {
                WholeLanes lanes{};
                features.for_each_feature_in(role, [&](int feature) { add_lanes(lanes, weights.inputs[feature]); });
                return lanes;
            };
            cell_lanes_[(y + 1) * row_bits + x] = {sum(Role::own), sum(Role::over), sum(Role::ahead)};
            if (target.color_at({x, y}) != 0) add_cost({x, y}, features.cost(weights, target.cells[{x, y}].pieces));
        }
    }
}

void Estimator::add_cost(Point cell, float cost) {
    cost_from_row_[cell.y] += cost;
    auto& subsets = row_costs_[cell.y][cell.x / half_row];
    for (std::size_t subset = 0; subset < subsets.size(); ++subset) {
        if (bit_at(subset, cell.x % half_row) != 0) subsets[subset] += cost;
    }
}

float Estimator::picture_cost(const State& state) const {
    const Bits unpainted = problem_.view(state).wanted & ~state.cells;
    float cost = 0;
    int row = state.base;
    for (unsigned kept = state.kept; kept != 0; kept &= kept - 1, ++row) {
        const int cells = row_of(unpainted, std::countr_zero(kept));
        const auto& [left_half, right_half] = row_costs_[row];
        cost += left_half[cells % half_row_subsets] + right_half[cells / half_row_subsets];
    }
    return cost + cost_from_row_[row];
}

float Estimator::quick(const State& state) const {
    return at_full_speed([&] {
        float pieces = picture_cost(state);
        for_each_quick_feature(WindowCells(problem_, state), [&](int feature) { pieces += weights_.quick[feature]; });
        return pieces;
    });
}

Lanes Estimator::network_outputs(const State& state) const {
    const WindowCells window(problem_, state);
    const NetworkFeatures features(window);
    const auto& rows = weights_.inputs;
    WholeLanes pooled{};
    features.for_each_site([&](const Site& site) {
        const auto& [a, b, c, d, e, f, g, h, i] = site.features;
        add_relu(pooled, rows[a], rows[b], rows[c], rows[d], rows[e], rows[f], rows[g], rows[h], rows[i],
                 lanes_at(site.x, site.own_row).own, lanes_at(site.x, site.over_row).over,
                 lanes_at(site.x, site.ahead_row).ahead);
    });
    WholeLanes overall{};
    features.for_each_overall_feature([&](int feature) { add_lanes(overall, rows[feature]); });
    return UpperLayers(weights_.upper.data(), from_units(pooled), from_units(overall)).outputs;
}

Outlook Estimator::outlook(const State& state) const {
    return at_full_speed([&] {
        const Lanes outputs = network_outputs(state);
        Outlook outlook{picture_cost(state) + outputs[0]};
        std::copy_n(&outputs[1], outlook.handicap.values.size(), outlook.handicap.values.begin());
        return outlook;
    });
}

}  // namespace tetris::paint
