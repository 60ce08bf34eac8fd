#pragma once

#include "core/random.hpp"
#include "paint/fitting/syllabus.hpp"
#include "paint/search/problem.hpp"
#include "paint/search/weights.hpp"

namespace tetris::fitting {

/// The top rows of a generated picture, and the field to paint them from.
struct Exercise {
    paint::Target target;
    paint::State start;
};

/// Some begin under `rubble`, the cells of any window, so that digging out is learnt too.
Exercise new_exercise(Random& random, const paint::Weights& weights, const Syllabus& syllabus, paint::Bits rubble);

}  // namespace tetris::fitting
