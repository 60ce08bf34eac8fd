#include "paint/fair/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "paint/search/window_cells.hpp"

namespace tetris::paint {
namespace {

/// The optimist counts about a third as many pieces as the others, so its score is scaled up to match.
constexpr float optimist_scale = 3;

/// Rises from 0 to 1 as the pieces placed since the last new row go from `from` to `to`.
struct Ramp {
    int from;
    int to;

    [[nodiscard]] float at(int pieces, int slowdown = 1) const {
        const int length = (to - from) * slowdown;
        return static_cast<float>(std::clamp(pieces - from * slowdown, 0, length)) / static_cast<float>(length);
    }
};

// Left alone, every estimator would put a hard row off for ever. So once a row has taken longer than most do, optimism
// and haste ramp up. All these numbers were found by trial on the test pictures.
constexpr int usual_wait = 20;
constexpr Ramp optimism_ramp{usual_wait, 35};
constexpr Ramp haste_ramp{usual_wait, 80};
constexpr float optimism_when_hard = 0.75F;  ///< Other pictures start with none.
constexpr float usual_haste = 0.08F;
constexpr float haste_when_hard = 0.2F;
constexpr float added_haste = 0.6F;
// Near the ceiling a rash drop loses the game, so both stay lower, and in the tallest pictures they rise more slowly.
constexpr Ramp ceiling_optimism_ramp{usual_wait, 120};
constexpr float ceiling_optimism = 0.25F;
constexpr float added_ceiling_optimism = 0.55F;
constexpr float added_ceiling_haste = 0.3F;
constexpr int slowdown_when_tallest = 4;

Target for_a_modern_game(Target target) {
    target.is_modern = true;
    return target;
}

float cells_of(const Problem& problem) {
    return static_cast<float>(std::ranges::count_if(problem.target().cells, &TargetCell::color));
}

const Estimator& cautious_one(const FairProblem& fair, const RowProgress& progress) {
    // From here up, a window full of scaffold is in the way of new pieces.
    constexpr int high_row = 14;
    const bool is_near_ceiling = fair.problem.target().rows() > high_row && progress.most_rows >= high_row;
    return is_near_ceiling ? fair.survivor : fair.realist;
}

}  // namespace

FairProblem::FairProblem(Target target)
    : problem(for_a_modern_game(std::move(target))), hardness(optimist.picture_cost({}) / cells_of(problem)) {}

FairEvaluator::FairEvaluator(const FairProblem& fair, const RowProgress& progress)
    : fair_(fair), cautious_(cautious_one(fair, progress)) {
    const int waited = progress.pieces_since_new_row;
    if (is_near_ceiling()) {
        const int slowdown = fair.problem.target().rows() >= art_picture_rows ? slowdown_when_tallest : 1;
        optimism_ = ceiling_optimism + added_ceiling_optimism * ceiling_optimism_ramp.at(waited, slowdown);
        haste_ = added_ceiling_haste * haste_ramp.at(waited, slowdown);
    } else {
        optimism_ = std::lerp(fair.is_hard() ? optimism_when_hard : 0.0F, 1.0F, optimism_ramp.at(waited));
        haste_ = (fair.is_hard() ? haste_when_hard : usual_haste) + added_haste * haste_ramp.at(waited);
    }
}

float FairEvaluator::quick(const State& state) const {
    return optimism_ > 0.5F ? optimist_scale * fair_.optimist.quick(state) : cautious_.quick(state);
}

Outlook FairEvaluator::outlook_of(const State& state) const {
    if (problem().is_solved(state)) return {};
    Outlook outlook;
    const auto add = [&](const Estimator& estimator, float share) {
        if (share == 0) return;
        const auto [pieces, handicap] = estimator.outlook(state);
        outlook.pieces += share * pieces;
        for (const Tetromino type : all_tetrominoes) outlook.handicap[type] += share * handicap[type];
    };
    add(cautious_, 1 - optimism_);
    add(fair_.optimist, optimist_scale * optimism_);

    // No state may seem as good as the finished picture, whatever its handicap.
    constexpr float least_when_unfinished = 6;
    // Where no estimator sees a way on, a low window with few covered cells is still the better one.
    const Bits covered = WindowCells(problem(), state).covered();
    constexpr float tie_breaker = 0.1F;
    const float mess = tie_breaker * static_cast<float>(height_of(state.cells) + std::popcount(covered));
    outlook.pieces =
        least_when_unfinished + std::max(0.0F, outlook.pieces + haste_ * fair_.realist.picture_cost(state)) + mess;
    return outlook;
}

MoveSequence FairEvaluator::continued(MoveSequence sequence, const Successor& next, Tetromino falling) const {
    if (sequence.length < sequence.steps.size())
        sequence.steps[sequence.length++] = {next.move, sequence.state.base, sequence.state.kept};
    if (next.move.type != falling) sequence.held = falling;
    sequence.state = next.state;
    sequence.outlook = outlook_of(next.state);
    return sequence;
}

}  // namespace tetris::paint
