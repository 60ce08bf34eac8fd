#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "paint/search/cell_features.hpp"
#include "paint/search/network.hpp"
#include "paint/search/problem.hpp"

namespace tetris::fitting {

using Outputs = std::array<float, paint::output_count>;

/// A state's features, and what the network should have said of them.
struct Example {
    std::vector<std::uint16_t> features;   ///< Those of each site in turn, and then the overall ones.
    std::vector<std::uint16_t> site_ends;  ///< In `features`.
    Outputs goals{};

    /// `cells` has those of the picture row by row, and of the row over it.
    Example(const paint::Problem& problem, const paint::State& state, std::span<const paint::CellFeatures> cells,
            const Outputs& wanted);
};

/// Gradient descent, an example at a time. Each weight's step is divided by the usual size of its gradient, so that
/// rare features learn as fast as common ones.
class NetworkTrainer {
public:
    /// Starts with small random weights: from zeros all lanes would learn the same.
    explicit NetworkTrainer(Random& random);

    /// The rows of `network_tables`, finer than the painter keeps them.
    [[nodiscard]] std::vector<paint::Lanes>& rows() { return rows_; }
    void copy_to(paint::Weights& weights) const;

    /// The states of one picture are much alike, so examples are kept a while and drawn at random.
    void add(Example example);
    void train(std::size_t examples, float rate, Random& random);
    /// Of the first output, lately.
    [[nodiscard]] float mean_error() const { return mean_error_; }

private:
    void learn(const Example& example, float rate);
    void step(int row, const paint::Lanes& gradient, float amount, float squared_length, float rate);

    std::vector<paint::Lanes> rows_ = std::vector<paint::Lanes>(paint::network_tables::all.size);
    std::vector<Example> examples_;
    std::size_t added_ = 0;
    std::vector<float> squared_gradients_ = std::vector<float>(paint::network_tables::all.size);
    float examples_counted_ = 0;  ///< In those sums.
    float mean_error_ = 0;
};

}  // namespace tetris::fitting
