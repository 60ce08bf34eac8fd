#pragma once

#include <array>
#include <cstdint>

#include "paint/fair/player_view.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/moves.hpp"

namespace tetris::paint {

/// A node of the fair beam search: one way to play some of the coming pieces.
struct MoveSequence {
    /// A move, and the labels of the rows just before it.
    struct Step {
        Move move;
        std::uint8_t base = 0;
        std::uint8_t kept = 0;
    };

    State state;
    Tetromino held = Tetromino::I;
    std::uint16_t first = 0;  ///< The index of the drop that it began with.
    /// Its first moves, as far as the pieces in view reach. `length` of them are set.
    std::array<Step, 6> steps{};
    std::uint8_t length = 0;
    /// Once the state is solved, `pieces` falls by one for each later piece, so that an earlier finish wins.
    Outlook outlook;
    float cost = 0;  ///< The pieces still needed, given what is known of the next.
};

/// The tallest picture that leaves just enough room to dig out a mistake.
inline constexpr int roomy_fair_rows = 16;

/// A target, with an estimator for each of the three sets of weights.
struct FairProblem {
    Problem problem;
    /// The realist expects to wait for the pieces that it needs.
    Estimator realist{problem, fair_weights()};
    /// The optimist expects a free choice of pieces. It still sees a way on where every state seems hopeless to the
    /// realist.
    Estimator optimist{problem, free_weights()};
    /// The survivor alone knows how a game is lost under the ceiling.
    Estimator survivor{problem, ceiling_weights()};
    /// About how many pieces a cell would take with a free choice of them.
    float hardness;

    explicit FairProblem(Target target);
    FairProblem(const FairProblem&) = delete;
    FairProblem& operator=(const FairProblem&) = delete;

    // Both thresholds were found by trial on the test pictures.
    [[nodiscard]] bool is_hard() const { return hardness > 1.1F; }
    [[nodiscard]] bool is_easy() const { return hardness < 0.8F; }
    /// Whether fewer than four rows are left for scaffold over the picture. Many such games are lost.
    [[nodiscard]] bool is_cramped() const { return problem.target().rows() > roomy_fair_rows; }
};

/// The evaluation function of one fair search: a blend of the problem's estimators that suits the state of the game.
class FairEvaluator {
public:
    /// The problem must outlive it.
    FairEvaluator(const FairProblem& fair, const RowProgress& progress);

    [[nodiscard]] const Problem& problem() const { return fair_.problem; }
    [[nodiscard]] bool is_near_ceiling() const { return &cautious_ == &fair_.survivor; }
    /// The quick score, from whichever estimator has most say in `outlook_of`, since it picks the states that get one.
    [[nodiscard]] float quick(const State& state) const;
    [[nodiscard]] Outlook outlook_of(const State& state) const;
    /// The sequence with one more move, made while `falling` was in play.
    [[nodiscard]] MoveSequence continued(MoveSequence sequence, const Successor& next, Tetromino falling) const;

private:
    const FairProblem& fair_;
    const Estimator& cautious_;  ///< The realist or the survivor.
    float optimism_;             ///< The optimist's share of the score.
    float haste_;  ///< Unpainted cells count this share more than they should cost, to hurry the painting.
};

}  // namespace tetris::paint
