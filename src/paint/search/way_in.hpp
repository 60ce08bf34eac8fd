#pragma once

#include "paint/search/problem.hpp"
#include "paint/search/shapes.hpp"

// A script's piece appears in the top four rows of the field, turns, and steps sideways before it drops. A stack that
// reaches so high can be in its way.

namespace tetris::paint {

class WayIn {
public:
    WayIn(const Problem& problem, const State& state);

    /// Whether a piece can be steered to over `place`, a landing in the window that is open to the sky.
    [[nodiscard]] bool leads_to(const Shape& shape, int place) const { return top_ == 0 || is_clear(shape, place); }

private:
    [[nodiscard]] bool is_clear(const Shape& shape, int place) const;

    Bits top_ = 0;  ///< What is in the top four rows of the field.
    int base_;
    bool is_modern_;
};

}  // namespace tetris::paint
