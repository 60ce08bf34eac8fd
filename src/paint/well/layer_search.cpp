#include "paint/well/layer_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "paint/well/sweep.hpp"

namespace tetris::paint::well {
namespace {

/// A beam three times as wide finds scripts of the same length.
constexpr int usual_beam_width = 8;
/// For a second round when no plan succeeds, since what comes after that costs far more pieces.
constexpr int rescue_beam_width = 48;
/// With more, the beam seldom finds what it missed with less.
constexpr int most_scaffold = 9;
/// The limit on work grows as the picture rises, so a hard stretch leaves time for the rest. For the largest picture it
/// comes to about a third of a second.
constexpr int work_at_the_start = 600'000;
constexpr int work_for_a_row = 16'000;

/// Most of the time goes on plans that fail near the end of the row. A plan for several rows at once is a long shot:
/// it may waste only so much, and then sits out some layers.
constexpr int failed_work_for_a_cell = 4;
constexpr int most_allowances_saved = 8;
/// In cells. Smaller pictures may take as long as this one, which is still no wait.
constexpr int small_picture = 60 * 60;

/// Cheapest first, by the rows of scaffold for each row that is finished.
std::vector<LayerPlan> plans_to_try() {
    // Four rows have room for every piece, which mixes them well in flat areas.
    std::vector<LayerPlan> plans{{.below = 4}, {.below = 3}, {.below = 2}, {.below = 1}};
    for (int rows = 1; rows <= most_scaffold; ++rows) {
        for (int shared = 2 * rows - 1; shared <= std::min(2 * rows, most_scaffold); ++shared) {
            plans.push_back({.scaffold = shared, .above = 2});
        }
        plans.push_back({.scaffold = rows});
    }
    return plans;
}

/// Whether one kind of piece is over a third of the layer, and would be over a quarter of the script.
bool is_monotonous(const Tiling& tiling, const PerTetromino<int>& used) {
    PerTetromino<int> added;
    for (const Placement& piece : tiling) ++added[piece.shape->type];
    auto all = std::ssize(tiling);
    for (const int count : used.values) all += count;
    return std::ranges::any_of(all_tetrominoes, [&](Tetromino type) {
        return 3 * added[type] > std::ssize(tiling) && 4 * (used[type] + added[type]) > all;
    });
}

/// Whether `other` takes at most a tenth more pieces for each cell of the picture that it paints.
bool is_about_as_cheap(const TiledLayer& other, const TiledLayer& tiled) {
    const auto painted = [](const TiledLayer& one) {
        return piece_cells * std::ssize(one.drops) - one.layer.plan().scaffold * one.layer.width();
    };
    return 10 * std::ssize(other.drops) * painted(tiled) <= 11 * std::ssize(tiled.drops) * painted(other);
}

}  // namespace

LayerSearch::LayerSearch(const Picture& target)
    : allowance_(failed_work_for_a_cell * std::max(target.width() * target.height(), small_picture) / target.height()) {
    for (const LayerPlan plan : plans_to_try()) candidates_.push_back({plan});
}

std::optional<TiledLayer> LayerSearch::next_layer(const Progress& progress, const PerTetromino<int>& used) {
    for (Candidate& candidate : candidates_) {
        candidate.credit = std::min(candidate.credit + allowance_, most_allowances_saved * allowance_);
    }
    for (Candidate& candidate : candidates_) {
        if (candidate.credit < 0 && candidate.plan.rows_finished() > 1) continue;
        const int work_before = work_;
        if (auto found = attempt(progress, candidate.plan, usual_beam_width, used)) {
            return with_variety(*std::move(found), progress, used);
        }
        candidate.credit -= work_ - work_before;
    }
    for (int rows = 1; rows <= most_scaffold; ++rows) {
        if (auto found = attempt(progress, {.scaffold = rows}, rescue_beam_width, used)) return found;
    }
    return std::nullopt;
}

/// The tightest layer may leave no choice of piece: in noise it is all upright I pieces, and so is every one after it.
TiledLayer LayerSearch::with_variety(TiledLayer tiled, const Progress& progress, const PerTetromino<int>& used) {
    if (!is_monotonous(tiled.drops, used)) return tiled;
    LayerPlan plan = tiled.layer.plan();
    ++plan.scaffold;
    const std::optional<TiledLayer> roomier = attempt(progress, plan, usual_beam_width, used);
    return roomier && is_about_as_cheap(*roomier, tiled) ? *roomier : tiled;
}

std::optional<TiledLayer> LayerSearch::attempt(const Progress& progress, LayerPlan plan, int beam_width,
                                               const PerTetromino<int>& used) {
    if (work_ > work_at_the_start + work_for_a_row * progress.row) return std::nullopt;
    if (progress.row + plan.rows_finished() > progress.target.height()) return std::nullopt;
    Layer layer(progress, plan);
    SweepResult result = sweep(layer, {beam_width, used, scrambled(work_)});
    work_ += result.work;
    if (!result.drops) return std::nullopt;
    return TiledLayer{std::move(layer), *std::move(result.drops)};
}

}  // namespace tetris::paint::well
