#pragma once

#include <memory>

#include "paint/fitting/exercises.hpp"
#include "paint/fitting/network_trainer.hpp"

namespace tetris::fitting {

struct Learner {
    Syllabus syllabus;
    NetworkTrainer network;
    std::unique_ptr<paint::Weights> weights = std::make_unique<paint::Weights>();
    std::vector<float> squared_cell_errors = std::vector<float>(paint::cell_tables::all.size);
    float pace = 1;  ///< A factor on all rates of learning.
    /// A new network finishes no picture, and would learn nothing. So at first it copies the quick score.
    bool is_novice = false;
};

struct Marks {
    bool is_solved = false;
    int pieces = 0;
    std::size_t states = 0;
    paint::Bits rubble = 0;  ///< The cells of some state on the way.
};

/// Paints the exercise with a narrow beam, and learns from every state that it meets.
Marks take_lesson(Exercise exercise, Learner& learner, Random& random);

}  // namespace tetris::fitting
