#pragma once

#include <vector>

#include "paint/search/problem.hpp"

namespace tetris::paint {

/// A field beside the picture that it is to become.
struct Comparison {
    Stack stack;
    /// For each cell and each row of the picture: bit y is set if the cell has the colour that row y wants there.
    Grid<std::uint32_t> suits;

    /// The rows at the bottom that are just as the picture has them.
    [[nodiscard]] int finished_rows(const Problem& problem) const;
    /// Whether all that is in a row of the field may stay, as that row of the picture.
    [[nodiscard]] bool can_become(int y, int picture_row) const;
};

/// Each sound way to label the rows over the finished ones as kept or scaffold. The painter remembers no labels, so it
/// can take up any field: a spoiled row is simply one that can only be scaffold. Empty if the rows overflow the window.
std::vector<State> readings_of(const Problem& problem, const Comparison& field);

}  // namespace tetris::paint
