#include "paint/fair/judge.hpp"

#include <algorithm>
#include <cmath>

#include "paint/search/window_cells.hpp"

namespace tetris::paint {
namespace {

/// The optimist counts about a third as many pieces.
constexpr float optimist_scale = 3;

Target for_a_modern_game(Target target) {
    target.is_modern = true;
    return target;
}

float cells_of(const Problem& problem) {
    return static_cast<float>(std::ranges::count_if(problem.target().cells, &TargetCell::color));
}

/// From 0 to 1, as the wait for a row goes from `from` to `to` pieces.
float overdue(const Patience& patience, int from, int to) {
    return static_cast<float>(std::clamp(patience.pieces_waited, from, to) - from) / static_cast<float>(to - from);
}

const Estimator& cautious_one(const FairProblem& fair, const Patience& patience) {
    // From here up, a window full of scaffold is in the way of new pieces.
    constexpr int high_row = 14;
    const bool is_near_ceiling = fair.problem.target().rows() > high_row && patience.most_rows >= high_row;
    return is_near_ceiling ? fair.survivor : fair.realist;
}

}  // namespace

FairProblem::FairProblem(Target target)
    : problem(for_a_modern_game(std::move(target))), hardness(optimist.picture_cost({}) / cells_of(problem)) {}

// Each score would put a hard row off for ever, so a long wait brings more optimism and haste.
Judge::Judge(const FairProblem& fair, const Patience& patience) : fair_(fair), cautious_(cautious_one(fair, patience)) {
    if (is_near_ceiling()) {
        // With the least room, haste loses games.
        const int delay = fair.problem.target().rows() >= art_picture_rows ? 4 : 1;
        optimism_ = 0.25F + 0.55F * overdue(patience, 20 * delay, 120 * delay);
        haste_ = 0.3F * overdue(patience, 20 * delay, 80 * delay);
    } else {
        optimism_ = std::lerp(fair.is_hard() ? 0.75F : 0.0F, 1.0F, overdue(patience, 20, 35));
        haste_ = (fair.is_hard() ? 0.2F : 0.08F) + 0.6F * overdue(patience, 20, 80);
    }
}

float Judge::quick(const State& state) const {
    return optimism_ > 0.5F ? optimist_scale * fair_.optimist.quick(state) : cautious_.quick(state);
}

Outlook Judge::outlook_of(const State& state) const {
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
    constexpr float least = 6;
    // Where neither sees a way on, a tidy window is still the better one.
    const Bits covered = WindowCells(problem(), state).covered();
    const float mess = 0.1F * static_cast<float>(height_of(state.cells) + std::popcount(covered));
    outlook.pieces = least + std::max(0.0F, outlook.pieces + haste_ * fair_.realist.picture_cost(state)) + mess;
    return outlook;
}

Line Judge::continued(Line line, const Successor& next, Tetromino falling) const {
    if (line.length < line.steps.size()) line.steps[line.length++] = {next.move, line.state.base, line.state.kept};
    if (next.move.type != falling) line.held = falling;
    line.state = next.state;
    line.outlook = outlook_of(next.state);
    return line;
}

}  // namespace tetris::paint
