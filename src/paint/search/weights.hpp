#pragma once

#include <algorithm>
#include <array>

#include "paint/search/bits.hpp"
#include "paint/search/target.hpp"

// The score of a state estimates the pieces still needed. It is a plain sum: the state shows a few dozen features, and
// each feature has a weight, which tests/paint/fit_weights.cpp finds. Changing a feature, here, in window_features.hpp
// or in cell_features.hpp, means fitting them again.

namespace tetris::paint {

/// A run of weights, one for each combination of some small numbers.
template <int... Sizes>
struct Table {
    int first = 0;

    [[nodiscard]] constexpr int end() const { return first + (Sizes * ...); }
    /// A number past the end of its range counts as the last.
    template <class... Numbers>
    constexpr int operator()(Numbers... numbers) const {
        int index = 0;
        ((index = index * Sizes + std::min(static_cast<int>(numbers), Sizes - 1)), ...);
        return first + index;
    }
};

namespace tables {
// For each cell of the picture that is not painted yet:
inline constexpr Table<piece_set_count, 16> pieces_and_sides{};
inline constexpr Table<piece_set_count, 2, 3> pieces_and_support{pieces_and_sides.end()};
inline constexpr Table<10, 5, 2, 2> ways{pieces_and_support.end()};
inline constexpr Table<256> same_neighbours{ways.end()};
inline constexpr Table<256, 2> filled_neighbours{same_neighbours.end()};
inline constexpr Table<10, 4> row_support{filled_neighbours.end()};
// For the window:
inline constexpr Table<2 << window_rows, 3, 2> labels{row_support.end()};
inline constexpr Table<3, 4, 12> ending{labels.end()};
inline constexpr Table<5, 1024> row_pattern{ending.end()};
inline constexpr Table<window_rows, 2, 2, 10, 4> row_counts{row_pattern.end()};
inline constexpr Table<8, 16> counts{row_counts.end()};
inline constexpr Table<4, 4, 2, 7, 7> column_top{counts.end()};
inline constexpr Table<4, 3, 4, 3, 2> column_outlook{column_top.end()};
inline constexpr Table<piece_set_count, 4, 3> run{column_outlook.end()};
inline constexpr Table<12, 12> reach{run.end()};
}  // namespace tables

inline constexpr int feature_count = tables::reach.end();

struct Weights {
    std::array<float, feature_count> full{};
    /// A rougher score from the quick features alone, to pick the states that deserve the full one.
    std::array<float, tables::column_top.first> quick{};
};

/// The weights that are built into the program.
const Weights& fitted_weights();

}  // namespace tetris::paint
