#include "paint/search/estimator.hpp"

#include "paint/search/cell_features.hpp"
#include "paint/search/window_features.hpp"

namespace tetris::paint {

Estimator::Estimator(const Problem& problem, const Weights& weights)
    : problem_(problem), weights_(weights), row_costs_(problem.target().rows()), cost_from_row_(row_costs_.size() + 1) {
    const Target& target = problem.target();
    for (int y = target.rows() - 1; y >= 0; --y) {
        cost_from_row_[y] = cost_from_row_[y + 1];
        for (int x = 0; x < row_bits; ++x) {
            const TargetCell cell = target.cells[{x, y}];
            if (cell.color == 0) continue;
            const float cost = CellFeatures(target, {x, y}).cost(weights, cell.pieces);
            cost_from_row_[y] += cost;
            auto& subsets = row_costs_[y][x / half_row];
            for (std::size_t subset = 0; subset < subsets.size(); ++subset) {
                if (bit_at(subset, x % half_row) != 0) subsets[subset] += cost;
            }
        }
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

[[gnu::flatten]] float Estimator::quick(const State& state) const {
    float pieces = picture_cost(state);
    WindowFeatures(problem_, state).for_each_quick_feature([&](int feature) { pieces += weights_.quick[feature]; });
    return pieces;
}

[[gnu::flatten]] float Estimator::full(const State& state) const {
    float pieces = picture_cost(state);
    const auto add = [&](int feature) { pieces += weights_.full[feature]; };
    const WindowFeatures window(problem_, state);
    window.for_each_quick_feature(add);
    window.for_each_slow_feature(add);
    return pieces;
}

}  // namespace tetris::paint
