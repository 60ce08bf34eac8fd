// Fits the painter's score by temporal-difference learning: a narrow beam paints random pictures, and the estimate for
// each state that it meets is nudged towards one piece more than the estimate for the best successor.
//
// For a fair game the best successor is sought among a few random pieces, which teaches it to prefer states that most
// pieces can go on from.
//
// It prints a new .inc file for src/paint/search; docs/painter.md has the commands.

#include <cmath>
#include <memory>
#include <ranges>
#include <unordered_set>

#include <fmt/core.h>

#include "paint/random_pictures.hpp"
#include "paint/search/cell_features.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/estimator.hpp"
#include "paint/search/mapping.hpp"
#include "paint/search/moves.hpp"
#include "paint/search/window_features.hpp"

namespace {

using namespace tetris;
using namespace tetris::paint;

constexpr std::size_t beam_width = 6;
constexpr int patience = 20;
constexpr int all_pieces = all_tetrominoes.size();
/// The most that a state can cost beyond its cells, in pieces.
constexpr float dead_end = 20;

struct Learner {
    Weights weights;
    float rate = 0;
    float mean_error = 0;
    int choices = all_pieces;  ///< How many different pieces there are to choose from at each step.
};

/// The chance that the piece of this rank, counted from 0, is the best of `choices` random ones.
float chance_to_be_best(int rank, int choices) {
    float chance = static_cast<float>(choices) / static_cast<float>(all_pieces - rank);
    for (int better = 0; better < rank; ++better) {
        chance *=
            static_cast<float>(std::max(0, all_pieces - choices - better)) / static_cast<float>(all_pieces - better);
    }
    return chance;
}

Target next_target(Random& random, const Weights& weights) {
    using enum test::Outline;
    constexpr std::array outlines{solid, solid, solid, solid, blob, blob, blob, noise, noise, sparse};
    const test::Outline outline = outlines[random.below(outlines.size())];
    const int rows = random.between(2, 12);
    if (random.percent(6)) {
        Target target = test::random_target(random, outline, rows, random.between(6, 30));
        target.free_colors = true;
        for (TargetCell& cell : target.cells) cell.pieces = cell.color == 0 ? 0 : any_piece;
        return target;
    }
    const int at_least = random.between(1, 3);
    const Target target = test::random_target(random, outline, rows, std::max(at_least, random.between(1, 6)));
    // Mostly the mappings that would be used, and enough of the others to learn why they are not.
    const std::vector<Mapping> mappings = promising_mappings(target, weights, random.percent(75) ? 12 : 2000);
    return with_mapping(target, mappings[random.below(static_cast<int>(mappings.size()))]);
}

class Lesson {
public:
    Lesson(Target target, Learner& learner, Random& random)
        : problem_(std::move(target)), estimator_(problem_, learner.weights), learner_(learner), random_(random) {
        problem_.target().cells.for_each(
            [&](Point at, const TargetCell&) { cell_features_.emplace_back(problem_.target(), at); });
    }

    /// Returns the pieces used, or 0 if the beam got stuck.
    int paint() {
        const int longest_wait = patience * all_pieces / learner_.choices;
        std::vector<State> beam(1);
        for (int pieces = 1, base = 0, last_rise = 0; pieces - last_rise < longest_wait; ++pieces) {
            beam = next_beam(beam);
            if (beam.empty()) break;
            const bool solved =
                std::ranges::any_of(beam, [&](const State& state) { return problem_.is_solved(state); });
            if (!solved && beam[0].base <= base) continue;
            // Only stretches that got somewhere are learnt from. A stuck beam would teach that everything is hopeless.
            learn();
            if (solved) return pieces;
            base = beam[0].base;
            last_rise = pieces;
        }
        return 0;
    }

private:
    using Scored = std::pair<float, State>;
    using BestByPiece = PerTetromino<std::optional<Scored>>;

    [[nodiscard]] float estimate(const State& state) const {
        return problem_.is_solved(state) ? 0 : estimator_.full(state);
    }

    PieceSet deal() {
        if (learner_.choices == all_pieces) return any_piece;
        std::array types = all_tetrominoes;
        random_.shuffle(types);
        PieceSet dealt = 0;
        for (int i = 0; i < learner_.choices; ++i) dealt |= only(types[i]);
        return dealt;
    }

    std::vector<State> next_beam(const std::vector<State>& beam) {
        std::vector<Scored> candidates;
        const PieceSet dealt = deal();
        for (const State& state : beam) expand(state, dealt, candidates);
        std::ranges::stable_sort(candidates, {}, &Scored::first);
        std::vector<State> next;
        for (const Scored& candidate : candidates) {
            const State& state = candidate.second;
            const auto alike = [&](const State& other) {
                return problem_.painted_hash(other) == problem_.painted_hash(state);
            };
            if (std::ranges::count_if(next, alike) < 2 && seen_.insert(state.hash()).second) next.push_back(state);
            if (next.size() == beam_width) break;
        }
        return next;
    }

    void expand(const State& state, PieceSet dealt, std::vector<Scored>& candidates) {
        find_successors(problem_, state, successors_);
        BestByPiece best;
        std::optional<float> best_dealt;
        for (const auto& [next, move] : successors_) {
            if (!can_be_finished(problem_, next, state)) continue;
            const Scored scored{estimate(next), next};
            if (!best[move.type] || scored.first < best[move.type]->first) best[move.type] = scored;
            if ((dealt & only(move.type)) == 0) continue;
            candidates.push_back(scored);
            best_dealt = std::min(scored.first, best_dealt.value_or(scored.first));
        }
        steps_.emplace_back(state, best);
        for (int i = 0; best_dealt && i < 8; ++i) {
            teach_quick(state, successors_[random_.below(static_cast<int>(successors_.size()))].state, *best_dealt);
        }
    }

    /// The quick score learns to imitate the full one on successors that either of them likes.
    void teach_quick(const State& parent, const State& state, float best) {
        const float full = can_be_finished(problem_, state, parent) ? estimator_.full(state) : best + 8;
        const float quick = estimator_.quick(state);
        if (std::min(quick, full) > best + 4) return;
        // Overrating a state only wastes a look at it, while underrating loses it.
        const float step = 2 * learner_.rate * std::clamp(full - quick, -2.0F, 1.0F);
        WindowFeatures(problem_, state).for_each_quick_feature([&](int feature) {
            learner_.weights.quick[feature] += step;
        });
    }

    void learn() {
        for (const auto& [state, next] : std::views::reverse(steps_)) {
            const float worst = estimator_.picture_cost(state) + dead_end;
            std::array<float, all_pieces> goals{};
            std::ranges::transform(next.values, goals.begin(), [&](const std::optional<Scored>& best) {
                return best ? std::min(worst, 1 + estimate(best->second)) : worst;
            });
            std::ranges::sort(goals);
            float goal = 0;
            for (int rank = 0; rank < all_pieces; ++rank)
                goal += chance_to_be_best(rank, learner_.choices) * goals[rank];
            nudge(state, std::clamp(goal - estimator_.full(state), -4.0F, 4.0F));
        }
        steps_.clear();
    }

    void nudge(const State& state, float error) {
        // An error that all states share belongs to the cost of cells. In the window's weights it would pile up for
        // ever.
        learner_.mean_error += (error - learner_.mean_error) / 2000;
        const WindowFeatures window(problem_, state);
        const auto nudge_window = [&](int feature) {
            learner_.weights.full[feature] += learner_.rate * (error - learner_.mean_error);
        };
        window.for_each_quick_feature(nudge_window);
        window.for_each_slow_feature(nudge_window);

        // Cells far above have no say in this move, and would only add noise.
        const auto nudge_cell = [&](int feature) { learner_.weights.full[feature] += learner_.rate * error / 8; };
        const auto nudge_row = [&](int y, Bits cells) {
            for (; cells != 0; cells &= cells - 1) {
                const Point at{std::countr_zero(cells), y};
                cell_features_[at.y * row_bits + at.x].for_each_feature(problem_.target().cells[at].pieces, nudge_cell);
            }
        };
        int row = state.base;
        for (int y = 0; y < window_rows; ++y) {
            if (state.is_kept(y)) nudge_row(row++, row_of(window.unpainted(), y));
        }
        nudge_row(row, problem_.wanted_in_row(row));
    }

    Problem problem_;
    Estimator estimator_;
    Learner& learner_;
    Random& random_;
    std::vector<CellFeatures> cell_features_;
    std::vector<Successor> successors_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<std::pair<State, BestByPiece>> steps_;  ///< Each state met, and its best successors.
};

/// Makes each cell that a table counts cost the same.
template <class Counter>
void guess_each(Weights& weights, const Table<Counter>& table, float pieces) {
    // This runs past the end of a short axis, whose last count stands for all larger ones too.
    for (int count = 0; count < axis::Count::size; ++count) {
        weights.full[table(Counter(count))] = pieces * static_cast<float>(count);
    }
}

/// From all zeros no picture is ever finished, and nothing is learnt. Common sense gets it started.
void guess(Weights& weights) {
    // Each unpainted cell has one feature in this table.
    std::fill(weights.full.begin() + tables::pieces_and_sides.first,
              weights.full.begin() + tables::pieces_and_sides.end.size, 1.2F);
    guess_each(weights, tables::buried_gaps, 0.4F);
    guess_each(weights, tables::buried_color_tops, 0.3F);
    guess_each(weights, tables::lids, 0.3F);
    guess_each(weights, tables::floating_unpainted, 0.2F);
    guess_each(weights, tables::needed_under_blanks, 0.2F);
    guess_each(weights, tables::covered, 0.2F);
    guess_each(weights, tables::unreachable_buried_unpainted, 0.3F);
    guess_each(weights, tables::unreachable_open_unpainted, 0.1F);
    guess_each(weights, tables::unreachable_buried_gaps, 0.3F);
    guess_each(weights, tables::unreachable_open_gaps, 0.3F);
    guess_each(weights, tables::awkward_buried_unpainted, 0.2F);
    guess_each(weights, tables::awkward_open_unpainted, 0.1F);
    guess_each(weights, tables::awkward_buried_gaps, 0.2F);
    guess_each(weights, tables::awkward_open_gaps, 0.1F);
    guess_each(weights, tables::awkward_surface_unpainted, 0.1F);
    guess_each(weights, tables::awkward_surface_gaps, 0.1F);
    for (unsigned labels = 1; labels < axis::Labels::size; ++labels) {
        const auto scaffold = static_cast<float>(static_cast<int>(std::bit_width(labels)) - std::popcount(labels));
        for (int rows_left = 0; rows_left < axis::RowsLeft::size; ++rows_left) {
            for (const bool floats : {false, true}) {
                const int feature =
                    tables::labels(axis::Labels(labels), axis::RowsLeft(rows_left), axis::NextRowFloats(floats));
                weights.full[feature] = (rows_left == 0 ? 1.5F : 0.4F) * scaffold;
            }
        }
    }
    std::copy_n(weights.full.begin(), weights.quick.size(), weights.quick.begin());
}

void print(std::string_view name, std::span<const float> weights) {
    fmt::print("constexpr Hundredths {}{{\n", name);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        fmt::print("{},{}", std::lround(weights[i] * 100), i % 32 == 31 || i + 1 == weights.size() ? "\n" : "");
    }
    fmt::print("}};\n");
}

void fit(int pictures, int choices) {
    const auto learner = std::make_unique<Learner>();
    guess(learner->weights);
    Random random(1);
    const int report_every = std::max(1, pictures / 50);
    int solved = 0;
    int pieces = 0;
    int cells = 0;
    for (int picture = 1; picture <= pictures; ++picture) {
        // With few choices the first guess would finish no picture, so they are taken away one by one.
        learner->choices = std::max(choices, all_pieces - 25 * picture / pictures);
        const Target target = next_target(random, learner->weights);
        learner->rate = 0.001F * std::pow(0.07F, static_cast<float>(picture) / static_cast<float>(pictures));
        if (const int used = Lesson(target, *learner, random).paint(); used > 0) {
            ++solved;
            pieces += used;
            cells += static_cast<int>(std::ranges::count_if(target.cells, &TargetCell::color));
        }
        if (picture % report_every != 0) continue;
        fmt::print(stderr, "{} pictures: {}% solved, {:.3f} pieces a cell\n", picture, 100 * solved / report_every,
                   1.0 * pieces / cells);
        solved = pieces = cells = 0;
    }
    fmt::print("// Written by `fit_weights {} {}`. Do not edit.\n", pictures, choices);
    fmt::print("constexpr std::uint64_t fitted_layout = 0x{:016X}U;\n", tables::all.fingerprint);
    print("fitted_full", learner->weights.full);
    print("fitted_quick", learner->weights.quick);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a tool for developers may end with the library's message.
int main(int argc, char** argv) {
    const long pictures = argc == 3 ? std::strtol(argv[1], nullptr, 10) : 0;
    const long choices = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
    if (pictures < 1 || choices < 1 || choices > all_pieces) {
        fmt::print(stderr, "usage: fit_weights PICTURES CHOICES > weights.inc\n");
        return 2;
    }
    fit(static_cast<int>(pictures), static_cast<int>(choices));
}
