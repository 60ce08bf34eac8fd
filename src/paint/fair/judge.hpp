#pragma once

#include "paint/fair/line.hpp"
#include "paint/fair/sight.hpp"

namespace tetris::paint {

/// A target, with both scores.
struct FairProblem {
    Problem problem;
    Estimator realist{problem, fair_weights()};
    /// Where a row is so hard that every state seems hopeless to the realist, this one still knows which are nearer.
    Estimator optimist{problem, free_weights()};
    /// Even a free choice of pieces would take more than one for each cell.
    bool is_hard;

    explicit FairProblem(Target target);
    FairProblem(const FairProblem&) = delete;
    FairProblem& operator=(const FairProblem&) = delete;
};

/// Scores the lines of one search.
class Judge {
public:
    /// The problem must outlive it.
    Judge(const FairProblem& fair, const Patience& patience);

    [[nodiscard]] const Problem& problem() const { return fair_.problem; }
    /// Picks the successors that get an outlook, so it must have the same taste.
    [[nodiscard]] float quick(const State& state) const;
    [[nodiscard]] Outlook outlook_of(const State& state) const;
    /// The line gone on by one move, made while `falling` was in play.
    [[nodiscard]] Line continued(Line line, const Successor& next, Tetromino falling) const;

private:
    const FairProblem& fair_;
    float optimism_;  ///< The optimist's share of the score.
    float haste_;     ///< The share by which cells that are yet to be painted count more than they should cost.
};

}  // namespace tetris::paint
