#pragma once

#include <array>
#include <vector>

#include "paint/search/problem.hpp"
#include "paint/search/weights.hpp"

namespace tetris::paint {

struct Outlook {
    float pieces = 0;  ///< Still needed.
    /// How many more if the next piece must be this one.
    PerTetromino<float> handicap;
};

/// Estimates how many more pieces a state needs.
class Estimator {
public:
    /// Both must outlive the estimator.
    Estimator(const Problem& problem, const Weights& weights);

    /// The part that comes from the cells not yet painted, whatever the scaffold looks like.
    [[nodiscard]] float picture_cost(const State& state) const;
    /// That, and the features of the window that cost little to find.
    [[nodiscard]] float quick(const State& state) const;
    /// That, and the network.
    [[nodiscard]] Outlook outlook(const State& state) const;

private:
    static constexpr int half_row = row_bits / 2;
    static constexpr int half_row_subsets = 1 << half_row;
    /// The cost of every subset of each half of a row, so that a row takes two look-ups in place of a loop.
    using RowCosts = std::array<std::array<float, half_row_subsets>, 2>;
    /// The sum of a cell's features in each `Role`.
    struct CellLanes {
        WholeLanes own{};
        WholeLanes over{};
        WholeLanes ahead{};
    };

    void add_cost(Point cell, float cost);
    [[nodiscard]] const CellLanes& lanes_at(int x, int row) const { return cell_lanes_[(row + 1) * row_bits + x]; }
    [[nodiscard]] Lanes network_outputs(const State& state) const;

    const Problem& problem_;
    const Weights& weights_;
    std::vector<RowCosts> row_costs_;
    std::vector<float> cost_from_row_;   ///< Of that row and all over it.
    std::vector<CellLanes> cell_lanes_;  ///< From `Site::no_row`, which has zeros, to the row over the picture.
};

}  // namespace tetris::paint
