#pragma once

#include <array>
#include <vector>

#include "paint/search/problem.hpp"
#include "paint/search/weights.hpp"

namespace tetris::paint {

/// Estimates how many more pieces a state needs.
class Estimator {
public:
    /// Both must outlive the estimator.
    Estimator(const Problem& problem, const Weights& weights);

    /// The part that comes from the cells not yet painted, whatever the scaffold looks like.
    [[nodiscard]] float picture_cost(const State& state) const;
    [[nodiscard]] float quick(const State& state) const;
    [[nodiscard]] float full(const State& state) const;

private:
    /// The cost of every subset of each half of a row.
    using RowCosts = std::array<std::array<float, 32>, 2>;

    const Problem& problem_;
    const Weights& weights_;
    std::vector<RowCosts> row_costs_;
    std::vector<float> cost_from_row_;
};

}  // namespace tetris::paint
