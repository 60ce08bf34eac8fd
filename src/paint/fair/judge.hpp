#pragma once

#include <array>
#include <cstdint>

#include "paint/fair/sight.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/moves.hpp"

namespace tetris::paint {

/// One way to play some of the coming pieces.
struct Line {
    /// A move, and the labels of the rows just before it.
    struct Step {
        Move move;
        std::uint8_t base = 0;
        std::uint8_t kept = 0;
    };

    State state;
    Tetromino held = Tetromino::I;
    std::uint16_t first = 0;  ///< The drop that it began with.
    /// The first so many, which is as far as the pieces in view reach.
    std::array<Step, 6> steps{};
    std::uint8_t length = 0;
    /// Once it is solved, the pieces fall by one for each that it did without.
    Outlook outlook;
    float cost = 0;  ///< The pieces still needed, given what is known of the next.
};

/// A picture of so many rows leaves just enough room to dig.
inline constexpr int roomy_fair_rows = 16;

/// A target, with all three scores.
struct FairProblem {
    Problem problem;
    Estimator realist{problem, fair_weights()};
    /// Where a row is so hard that every state seems hopeless to the realist, this one still knows which are nearer.
    Estimator optimist{problem, free_weights()};
    /// Only this one knows how a game is lost under the ceiling.
    Estimator survivor{problem, ceiling_weights()};
    /// About how many pieces a cell would take with a free choice of them.
    float hardness;

    explicit FairProblem(Target target);
    FairProblem(const FairProblem&) = delete;
    FairProblem& operator=(const FairProblem&) = delete;

    [[nodiscard]] bool is_hard() const { return hardness > 1.1F; }
    /// There are fewer than four rows for scaffold over it, and many games are lost.
    [[nodiscard]] bool is_cramped() const { return problem.target().rows() > roomy_fair_rows; }
};

/// Scores the lines of one search.
class Judge {
public:
    /// The problem must outlive it.
    Judge(const FairProblem& fair, const Patience& patience);

    [[nodiscard]] const Problem& problem() const { return fair_.problem; }
    [[nodiscard]] bool is_near_ceiling() const { return &cautious_ == &fair_.survivor; }
    /// Picks the successors that get an outlook, so it must have the same taste.
    [[nodiscard]] float quick(const State& state) const;
    [[nodiscard]] Outlook outlook_of(const State& state) const;
    /// The line gone on by one move, made while `falling` was in play.
    [[nodiscard]] Line continued(Line line, const Successor& next, Tetromino falling) const;

private:
    const FairProblem& fair_;
    const Estimator& cautious_;  ///< The realist or the survivor.
    float optimism_;             ///< The optimist's share of the score.
    float haste_;  ///< The share by which cells that are yet to be painted count more than they should cost.
};

}  // namespace tetris::paint
