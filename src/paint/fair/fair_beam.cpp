#include "paint/fair/fair_beam.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/grid_geometry.hpp"
#include "core/parallel.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/tallies.hpp"

namespace tetris::paint {
namespace {

/// Threads share a layer in slices of this many lines.
constexpr std::size_t lines_a_task = 8;
/// Of a line's successors, at most this many get the network's score, unless the beam has room to spare.
constexpr std::size_t fair_shortlist = 8;
/// What a line loses, in pieces, if a whole beam of better ones agree with it in their kept rows.
constexpr float fair_variety = 8;
/// A piece or a drop that promises to miss the next layer by more pieces than these gets no closer look.
constexpr float fair_piece_margin = 5;
constexpr float fair_drop_margin = 2.5F;
/// How much of the handicap of the two pieces at hand counts. It is a rough guess.
constexpr float trust_in_handicap = 0.4F;
constexpr float trust_in_held = 0.5F;

float cost_of(const Line& line, std::optional<Tetromino> next) {
    const auto& [pieces, handicap] = line.outlook;
    return pieces + (next ? trust_in_handicap * std::min(handicap[line.held], handicap[*next])
                          : trust_in_held * std::min(handicap[line.held], 1.0F));
}

}  // namespace

FairBeam::FairBeam(const Judge& judge, std::size_t drops) : judge_(judge), regrets_(drops, HUGE_VALF) {}

void FairBeam::choose_from(std::vector<Line> candidates, std::optional<Tetromino> next, std::size_t width) {
    std::vector<std::pair<float, std::size_t>> order;
    order.reserve(candidates.size());
    for (Line& line : candidates) order.emplace_back(line.cost = cost_of(line, next), order.size());
    std::ranges::sort(order);
    for (const Line& line : lines_) regrets_[line.first] = HUGE_VALF;
    for (const auto& [cost, index] : order) {
        float& regret = regrets_[candidates[index].first];
        regret = std::min(regret, cost - order.front().first);
    }

    // Lines that have painted the same tend to fail together, so each counts against the later ones.
    Tallies seen(order.size());
    Tallies alike(order.size());
    for (auto& [cost, index] : order) {
        const Line& line = candidates[index];
        const bool is_new = seen.add(line.state.hash() + number_of(line.held)) == 0;
        cost += is_new ? fair_variety * static_cast<float>(alike.add(judge_.problem().painted_hash(line.state))) /
                             static_cast<float>(width)
                       : HUGE_VALF;
    }
    std::ranges::sort(order);
    lines_.clear();
    for (const auto& [cost, index] : order) {
        if (lines_.size() == width || cost == HUGE_VALF) break;
        lines_.push_back(candidates[index]);
        bar_ = cost;
    }
    if (lines_.size() < width) bar_ = HUGE_VALF;
}

std::vector<Line> FairBeam::successors_of(std::size_t first, std::size_t last, Tetromino piece,
                                          std::size_t looks) const {
    std::vector<Line> found;
    found.reserve((last - first) * fair_shortlist);
    std::vector<Successor> successors;
    std::vector<std::pair<float, std::size_t>> ranking;
    for (std::size_t i = first; i < last; ++i) {
        const Line& line = lines_[i];
        if (judge_.problem().is_solved(line.state)) {
            --found.emplace_back(line).outlook.pieces;
            continue;
        }
        const auto& [pieces, handicap] = line.outlook;
        const float worth_trying =
            std::max(std::min(handicap[piece], handicap[line.held]), bar_ + fair_piece_margin - pieces);
        const auto if_hopeful = [&](Tetromino type) { return handicap[type] <= worth_trying ? only(type) : 0; };
        find_successors(judge_.problem(), line.state, successors, if_hopeful(piece) | if_hopeful(line.held));
        ranking.clear();
        for (const Successor& next : successors) {
            ranking.emplace_back(judge_.problem().is_solved(next.state) ? -HUGE_VALF : judge_.quick(next.state),
                                 ranking.size());
        }
        std::ranges::sort(ranking);
        // What the quick score misses in a line it mostly misses in the successors too.
        const float limit = bar_ - 1 + fair_drop_margin - (pieces - judge_.quick(line.state));
        const std::size_t before = found.size();
        for (const auto& [quick, index] : ranking) {
            if (found.size() == before + looks || (quick > limit && found.size() > before)) break;
            if (!can_be_finished(judge_.problem(), successors[index].state, line.state)) continue;
            found.push_back(judge_.continued(line, successors[index], piece));
        }
    }
    return found;
}

bool FairBeam::advance(Tetromino piece, std::optional<Tetromino> next, std::size_t width, unsigned threads) {
    const std::size_t looks = std::max(fair_shortlist, 4 * width / lines_.size());
    std::vector<std::vector<Line>> found(divide_up(lines_.size(), lines_a_task));
    parallel_for(threads, found.size(), [&](std::size_t task) {
        found[task] =
            successors_of(task * lines_a_task, std::min(lines_.size(), (task + 1) * lines_a_task), piece, looks);
    });
    std::vector<Line> candidates;
    for (const std::vector<Line>& some : found) candidates.insert(candidates.end(), some.begin(), some.end());
    if (candidates.empty()) return false;
    choose_from(std::move(candidates), next, width);
    return true;
}

}  // namespace tetris::paint
