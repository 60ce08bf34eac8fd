#include "paint/fitting/lesson.hpp"

#include <cmath>
#include <ranges>
#include <unordered_map>

#include "paint/search/cell_features.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/moves.hpp"
#include "paint/search/quick_features.hpp"

namespace tetris::fitting {
namespace {

using namespace paint;

/// Of each piece's drops, at most this many get the network's score.
constexpr std::size_t looks_a_piece = 4;
/// A poor deal counts as no more than this many pieces worse than the best. Its real cost teaches a caution that a
/// player who sees five pieces ahead does not need, and makes games longer.
constexpr float largest_regret = 5;
/// How much of what was learnt of a state is passed straight on to the one before it.
constexpr float carry = 0.6F;
constexpr float largest_handicap = 6;

/// The chance that the piece of this rank, counted from 0, is the best of `choices` random ones.
float chance_to_be_best(int rank, int choices) {
    float chance = static_cast<float>(choices) / static_cast<float>(all_pieces - rank);
    for (int better = 0; better < rank; ++better) {
        chance *=
            static_cast<float>(std::max(0, all_pieces - choices - better)) / static_cast<float>(all_pieces - better);
    }
    return chance;
}

struct Scored {
    State state;
    float estimate = 0;
    Tetromino piece = Tetromino::I;  ///< That led to it.
};

/// A state that the beam met, and the successors that got a score.
struct Visit {
    Scored own;
    std::vector<Scored> successors;
};

class Lesson {
public:
    Lesson(Target target, Learner& learner, Random& random)
        : problem_(std::move(target)), estimator_(problem_, *learner.weights), learner_(learner), random_(random) {
        for (int y = 0; y <= problem_.target().rows(); ++y) {
            for (int x = 0; x < row_bits; ++x) cells_.emplace_back(problem_.target(), Point{x, y});
        }
    }

    Marks paint(const State& start) {
        Marks marks;
        std::vector<Scored> beam{scored(start)};
        for (int base = start.base, last_rise = 0; !beam.empty() && marks.pieces - last_rise < syllabus_.patience;) {
            beam = next_beam(beam);
            ++marks.pieces;
            for (const Scored& line : beam) {
                marks.is_solved = marks.is_solved || problem_.is_solved(line.state);
                if (line.state.base > base) last_rise = marks.pieces;
                base = std::max<int>(base, line.state.base);
            }
            if (marks.is_solved) break;
        }
        marks.states = visits_.size();
        if (!marks.is_solved && !beam.empty())
            visits_.resize(visits_.size() -
                           std::min(visits_.size() - 1, syllabus_.beam_width * syllabus_.forgotten_layers));
        marks.rubble = visits_[random_.below(static_cast<int>(visits_.size()))].own.state.cells;
        return marks;
    }

    /// From the last state to the first, so that each can use what was learnt of its successors.
    void learn() {
        std::vector<float> row_errors(problem_.target().rows());
        for (const Visit& visit : std::views::reverse(visits_)) {
            const State& state = visit.own.state;
            Outputs goals = goals_of(visit);
            const float error = goals[0] - visit.own.estimate;
            errors_[state.hash()] = error;
            goals[0] = (learner_.is_novice ? visit.own.estimate : goals[0]) - estimator_.picture_cost(state);
            learner_.network.add({problem_, state, cells_, goals});
            // The network sees two rows ahead and makes up for any error in those. The next few have only their cells.
            for (int y = state.next_row() + 2; y < std::min(state.next_row() + 5, problem_.target().rows()); ++y) {
                row_errors[y] += std::clamp(error, -5.0F, 5.0F);
            }
        }
        if (!learner_.is_novice) teach_cells(row_errors);
        learner_.network.train(visits_.size() * 3, 0.001F * learner_.pace, random_);
    }

private:
    [[nodiscard]] Scored scored(const State& state, Tetromino piece = Tetromino::I) const {
        if (problem_.is_solved(state)) return {state, 0, piece};
        return {state, learner_.is_novice ? estimator_.quick(state) : estimator_.outlook(state).pieces, piece};
    }

    /// What the state costs if the next piece has no place.
    [[nodiscard]] float dead_end(const State& state) const {
        const auto high_rows = static_cast<float>(std::max(0, problem_.target().rows() - low_rows));
        // A lost game is no better for what it has painted. If it were, the painter would paint itself into the
        // ceiling.
        const bool loses = syllabus_.price_of_risk > 0 && state.next_row() > low_rows;
        const State left = loses ? State{.base = std::min<std::uint8_t>(state.base, low_rows)} : state;
        return estimator_.picture_cost(left) + syllabus_.dead_end + syllabus_.dead_end_a_row * high_rows;
    }

    PieceSet deal() {
        std::array types = all_tetrominoes;
        random_.shuffle(types);
        PieceSet dealt = 0;
        for (int i = 0; i < syllabus_.pieces_dealt; ++i) dealt |= only(types[i]);
        return dealt;
    }

    std::vector<Scored> next_beam(const std::vector<Scored>& beam) {
        std::vector<Scored> candidates;
        const PieceSet dealt = deal();
        for (const Scored& parent : beam) {
            Visit& visit = visits_.emplace_back(Visit{parent});
            for (const Tetromino piece : all_tetrominoes) expand(visit, piece);
            std::ranges::copy_if(visit.successors, std::back_inserter(candidates),
                                 [&](const Scored& next) { return (dealt & only(next.piece)) != 0; });
        }
        std::ranges::stable_sort(candidates, {}, &Scored::estimate);
        std::vector<Scored> next;
        for (const Scored& candidate : candidates) {
            const auto alike = [&](const Scored& other) {
                return problem_.painted_hash(other.state) == problem_.painted_hash(candidate.state);
            };
            if (std::ranges::count_if(next, alike) < 2 && errors_.emplace(candidate.state.hash(), 0).second) {
                next.push_back(candidate);
            }
            if (next.size() == syllabus_.beam_width) break;
        }
        return next;
    }

    void expand(Visit& visit, Tetromino piece) {
        const State& parent = visit.own.state;
        find_successors(problem_, parent, successors_, only(piece));
        ranking_.clear();
        for (std::size_t i = 0; i < successors_.size(); ++i) {
            const State& state = successors_[i].state;
            ranking_.emplace_back(problem_.is_solved(state) ? -HUGE_VALF : estimator_.quick(state), i);
        }
        std::ranges::sort(ranking_, {}, &std::pair<float, std::size_t>::first);
        const std::size_t enough = visit.successors.size() + looks_a_piece;
        float limit = HUGE_VALF;
        for (const auto& [quick, index] : ranking_) {
            if (quick > limit || visit.successors.size() == enough) break;
            const State& state = successors_[index].state;
            if (!can_be_finished(problem_, state, parent)) continue;
            visit.successors.push_back(scored(state, piece));
            limit = std::min(limit, quick + (syllabus_.is_fair() ? 2.5F : 1.5F));
        }
        if (learner_.is_novice || ranking_.empty() || !random_.percent(40)) return;
        const auto& [quick, index] = ranking_[random_.below(std::min(10, static_cast<int>(ranking_.size())))];
        if (!problem_.is_solved(successors_[index].state)) teach_quick(visit.own, successors_[index].state, quick);
    }

    /// The quick score learns to imitate the network on successors that either of them likes.
    void teach_quick(const Scored& parent, const State& state, float quick) {
        const float hopeless = parent.estimate + (syllabus_.is_fair() ? 12.0F : 7.0F);
        const float full = can_be_finished(problem_, state, parent.state) ? scored(state).estimate : hopeless;
        if (std::min(quick, full) > hopeless - 3) return;
        // Overrating a state only wastes a look at it, while underrating loses it.
        const float step = 0.001F * learner_.pace * std::clamp(full - quick, -2.0F, 1.0F);
        for_each_quick_feature(WindowCells(problem_, state),
                               [&](int feature) { learner_.weights->quick[feature] += step; });
    }

    // These two average the costs that the pieces lead to, given with the least first.

    [[nodiscard]] float mean_of_pieces(std::span<const float> costs, const State& state) const {
        // Under the ceiling there is no room to steer clear of a poor piece.
        const int top = state.base + height_of(state.cells);
        const float worst = costs.front() + largest_regret + static_cast<float>(4 * std::max(0, top - 16));
        float mean = 0;
        for (int rank = 0; rank < all_pieces; ++rank) {
            mean += chance_to_be_best(rank, syllabus_.choices) * std::min(costs[rank], worst);
        }
        return mean;
    }

    /// Each cost is taken for the logarithm of a chance. A plain mean would rate all risky states alike, as lost.
    [[nodiscard]] float mean_by_chance(std::span<const float> costs) const {
        const float price = syllabus_.price_of_risk;
        float chance = 0;
        for (int rank = 0; rank < all_pieces; ++rank) {
            chance += chance_to_be_best(rank, syllabus_.choices) * std::exp((costs.front() - costs[rank]) / price);
        }
        return costs.front() - price * std::log(chance);
    }

    /// One piece more than the best successor, on average over the pieces that may be dealt.
    [[nodiscard]] Outputs goals_of(const Visit& visit) const {
        PerTetromino<float> best;
        best.values.fill(dead_end(visit.own.state));
        for (const Scored& next : visit.successors) {
            const auto known = errors_.find(next.state.hash());
            const float correction = known == errors_.end() ? 0 : carry * known->second;
            best[next.piece] = std::min(best[next.piece], 1 + next.estimate + correction);
        }
        std::array sorted = best.values;
        std::ranges::sort(sorted);
        Outputs goals{syllabus_.price_of_risk > 0 ? mean_by_chance(sorted) : mean_of_pieces(sorted, visit.own.state)};
        for (const Tetromino piece : all_tetrominoes) {
            goals[number_of(piece)] = std::clamp(best[piece] - goals[0], -largest_handicap, largest_handicap);
        }
        return goals;
    }

    void teach_cells(const std::vector<float>& row_errors) {
        const Target& target = problem_.target();
        target.cells.for_each([&](Point at, const TargetCell& cell) {
            const float error = row_errors[at.y];
            if (cell.color == 0 || error == 0) return;
            cells_[at.y * row_bits + at.x].for_each_feature(cell.pieces, [&](int feature) {
                const float sum = learner_.squared_cell_errors[feature] += error * error;
                learner_.weights->cells[feature] += 0.005F * std::sqrt(learner_.pace) * error / std::sqrt(sum + 20'000);
            });
        });
    }

    Problem problem_;
    Estimator estimator_;
    Learner& learner_;
    const Syllabus& syllabus_ = learner_.syllabus;
    Random& random_;
    std::vector<CellFeatures> cells_;
    std::vector<Visit> visits_;
    std::unordered_map<std::uint64_t, float> errors_;  ///< Of each state that has been in the beam.
    std::vector<Successor> successors_;
    std::vector<std::pair<float, std::size_t>> ranking_;
};

}  // namespace

Marks take_lesson(Exercise exercise, Learner& learner, Random& random) {
    Lesson lesson(std::move(exercise.target), learner, random);
    const Marks marks = lesson.paint(exercise.start);
    lesson.learn();
    return marks;
}

}  // namespace tetris::fitting
