#pragma once

#include <array>
#include <vector>

#include "paint/search/problem.hpp"
#include "paint/search/weights.hpp"

namespace tetris::paint {

/// What the network expects of a state.
struct Outlook {
    float pieces = 0;  ///< How many more pieces the state needs.
    /// The pieces that it needs on top of those, if the next piece must be of this type.
    PerTetromino<float> handicap;
};

/// Estimates how many more pieces a state needs.
class Estimator {
public:
    /// Both must outlive the estimator.
    Estimator(const Problem& problem, const Weights& weights);

    /// The pieces that the unpainted cells will cost, whatever the scaffold looks like.
    [[nodiscard]] float picture_cost(const State& state) const;
    /// A rough estimate: `picture_cost` plus a linear sum over features of the window that are cheap to find.
    [[nodiscard]] float quick(const State& state) const;
    /// A slower and better estimate: `picture_cost` plus what the neural network makes of the window.
    [[nodiscard]] Outlook outlook(const State& state) const;

private:
    static constexpr int half_row = row_bits / 2;
    static constexpr int half_row_subsets = 1 << half_row;
    /// The cost of every subset of each half of a row, so that a row takes two look-ups in place of a loop.
    using RowCosts = std::array<std::array<float, half_row_subsets>, 2>;
    /// The network's first-layer weights for a cell's features, summed ahead of time for each `Role`.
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
    std::vector<float> cost_from_row_;   ///< The cost of each row together with all rows over it.
    std::vector<CellLanes> cell_lanes_;  ///< From `Site::no_row`, which has zeros, to the row over the picture.
};

}  // namespace tetris::paint
