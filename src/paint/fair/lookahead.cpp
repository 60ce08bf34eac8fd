
#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/random.hpp"
#include "paint/fair/steps.hpp"
#include "paint/search/beam_steps.hpp"
#include "paint/search/dead_ends.hpp"

// A beam runs through the pieces in view. Its best sequence often counts on luck beyond them, so it is carried on
// through several guesses at what the bag holds next, and the drop that does well in all of them is played.

namespace tetris::paint {
namespace {

// The numbers here were found by trial on the test pictures.

/// Threads share a layer in slices of this many sequences.
constexpr std::size_t sequences_a_task = 8;
/// Only this many successors of each sequence get the network's score, unless the beam has room to spare.
constexpr std::size_t fair_shortlist = 8;
/// A beam that is not full shares out this many network scores for each of its places, to fill up again.
constexpr std::size_t fair_scores_for_each_place = 4;
/// The pieces that a sequence is charged if a whole beam of better ones have the same painted cells.
constexpr float fair_variety = 8;
/// Pruning: a piece or a drop that promises to miss the next layer by more pieces than these gets no closer look.
constexpr float fair_piece_margin = 5;
constexpr float fair_drop_margin = 2.5F;
/// A handicap is a rough guess, so only this share of it counts: when the next piece is known, and when only the held
/// one is.
constexpr float trust_in_handicap = 0.4F;
constexpr float trust_in_held = 0.5F;

float cost_of(const MoveSequence& sequence, std::optional<Tetromino> next) {
    const auto& [pieces, handicap] = sequence.outlook;
    return pieces + (next ? trust_in_handicap * std::min(handicap[sequence.held], handicap[*next])
                          : trust_in_held * std::min(handicap[sequence.held], 1.0F));
}

/// A beam search through pieces that come in a given order, with a hold box.
class FairBeam {
public:
    /// `drops` is how many first drops there are.
    FairBeam(const FairEvaluator& evaluator, std::size_t drops)
        : evaluator_(evaluator), regrets_(drops, infinite_cost) {}

    /// Starts from these sequences and places the first `count` of the pieces. Returns whether some sequence could.
    bool play_through(std::vector<MoveSequence> start, std::span<const Tetromino> pieces, std::size_t count,
                      std::size_t width, unsigned threads) {
        std::vector<MoveSequence> candidates = std::move(start);
        for (std::size_t i = 0; !candidates.empty(); ++i) {
            select(candidates, i < pieces.size() ? std::optional(pieces[i]) : std::nullopt, width);
            if (i == count) return true;
            const std::size_t looks = std::max(fair_shortlist, fair_scores_for_each_place * width / sequences_.size());
            candidates = expand_in_slices<MoveSequence>(
                sequences_.size(), sequences_a_task, threads,
                [&](std::size_t first, std::size_t last) { return expand(first, last, pieces[i], looks); });
        }
        return false;
    }

    /// The last layer, best first, counting what each sequence is charged for being like better ones.
    [[nodiscard]] const std::vector<MoveSequence>& sequences() const { return sequences_; }
    /// By how many pieces the best sequence that began with this drop trailed the best of all. Infinite if it met a
    /// dead end.
    [[nodiscard]] float regret(std::size_t drop) const { return regrets_[drop]; }

private:
    /// Keeps the best candidates for a turn with `next`, if that piece is known.
    void select(std::vector<MoveSequence>& candidates, std::optional<Tetromino> next, std::size_t width) {
        for (MoveSequence& sequence : candidates) sequence.cost = cost_of(sequence, next);
        RankedIndices ranking;
        rank(candidates, [](const MoveSequence& sequence) { return sequence.cost; }, infinite_cost, ranking);
        for (const MoveSequence& sequence : sequences_) regrets_[sequence.first] = infinite_cost;
        for (const auto& [cost, index] : ranking) {
            float& regret = regrets_[candidates[index].first];
            regret = std::min(regret, cost - ranking.front().first);
        }

        HashCounts seen(ranking.size());
        HashCounts alike(ranking.size());
        keep_best_and_varied(ranking, width, ranking.size(), [&](std::size_t index) -> std::optional<float> {
            const MoveSequence& sequence = candidates[index];
            if (seen.add(sequence.state.hash() + number_of(sequence.held)) > 0) return std::nullopt;
            return fair_variety * static_cast<float>(alike.add(evaluator_.problem().painted_hash(sequence.state)));
        });
        sequences_.clear();
        for (const auto& [cost, index] : ranking) sequences_.push_back(candidates[index]);
        bar_ = sequences_.size() < width ? infinite_cost : ranking.back().first;
    }

    /// Up to `looks` ways to go on from each of these sequences, with `piece` or the held one.
    [[nodiscard]] std::vector<MoveSequence> expand(std::size_t first, std::size_t last, Tetromino piece,
                                                   std::size_t looks) const {
        std::vector<MoveSequence> found;
        found.reserve((last - first) * fair_shortlist);
        std::vector<Successor> successors;
        RankedIndices ranking;
        const auto quick_cost = [&](const Successor& next) {
            return evaluator_.problem().is_solved(next.state) ? cost_when_solved : evaluator_.quick(next.state);
        };
        for (std::size_t i = first; i < last; ++i) {
            const MoveSequence& sequence = sequences_[i];
            if (evaluator_.problem().is_solved(sequence.state)) {
                --found.emplace_back(sequence).outlook.pieces;
                continue;
            }
            const auto& [pieces, handicap] = sequence.outlook;
            const float worth_trying =
                std::max(std::min(handicap[piece], handicap[sequence.held]), bar_ + fair_piece_margin - pieces);
            const auto if_hopeful = [&](Tetromino type) { return handicap[type] <= worth_trying ? only(type) : 0; };
            find_successors(evaluator_.problem(), sequence.state, successors,
                            if_hopeful(piece) | if_hopeful(sequence.held));
            rank(successors, quick_cost, infinite_cost, ranking);
            // What the quick score misses in a sequence it mostly misses in the successors too.
            const float limit = bar_ - 1 + fair_drop_margin - (pieces - evaluator_.quick(sequence.state));
            const std::size_t before = found.size();
            for (const auto& [quick, index] : ranking) {
                if (found.size() == before + looks || (quick > limit && found.size() > before)) break;
                if (!can_be_finished(evaluator_.problem(), successors[index].state, sequence.state)) continue;
                found.push_back(evaluator_.continued(sequence, successors[index], piece));
            }
        }
        return found;
    }

    FairEvaluator evaluator_;
    std::vector<MoveSequence> sequences_;
    float bar_ = 0;  ///< The cost that a sequence had to beat to get in. Infinite if the beam is not full.
    std::vector<float> regrets_;
};

/// How much searching one piece gets.
struct Breadth {
    std::size_t width;  ///< The width of the beam through the pieces in view.
    std::size_t guesses;
    std::size_t guess_width;
    std::size_t guessed_pieces;
};

/// More search gives nothing on easy rows, so the time goes to the others.
Breadth breadth_for(const FairProblem& fair, const FairEvaluator& evaluator, const RowProgress& progress,
                    int next_row) {
    constexpr Breadth usual{.width = 32, .guesses = 6, .guess_width = 12, .guessed_pieces = 5};
    constexpr Breadth when_hard{.width = 40, .guesses = 10, .guess_width = 10, .guessed_pieces = 5};
    constexpr Breadth when_cramped{.width = 240, .guesses = 8, .guess_width = 20, .guessed_pieces = 6};
    constexpr std::size_t width_when_stuck = 128;
    constexpr int long_wait = 50;
    if (evaluator.is_near_ceiling() && fair.is_cramped()) return when_cramped;
    Breadth breadth = fair.is_hard() ? when_hard : usual;
    // The last piece must leave no scaffold at all, and few sequences manage that.
    if (next_row == fair.problem.target().rows() || progress.pieces_since_new_row > long_wait)
        breadth.width = width_when_stuck;
    return breadth;
}

Breadth with_effort(Breadth breadth, Effort effort) {
    const auto& [width, guesses, guess_width, guessed_pieces] = breadth;
    if (effort == Effort::fast) return {width / 2, guesses / 2, guess_width * 2 / 3, guessed_pieces};
    return effort == Effort::best ? Breadth{width * 2, guesses * 2, guess_width * 2, guessed_pieces} : breadth;
}

/// A drop that is this many pieces ahead of all others needs no guesses.
constexpr float clear_lead = 6;
/// A drop that does badly in one guess loses no more than this many pieces by it, unless it has no way on at all.
constexpr float greatest_regret = 6;
constexpr float regret_of_dead_end = 15;

/// The index of a move among the drops, or empty if the game has none such. With free colours, the same drop in another
/// colour counts as a new one, and is added.
std::optional<std::uint16_t> index_of(Move move, std::vector<Drop>& drops) {
    const auto plain = std::ranges::find(drops, Move{move.type, move.direction, move.x}, &Drop::move);
    if (plain == drops.end()) return std::nullopt;
    const auto index = static_cast<std::uint16_t>(std::ranges::find(drops, move, &Drop::move) - drops.begin());
    if (index == drops.size()) drops.push_back({move, plain->cells, plain->holds_first, plain->steering});
    return index;
}

/// The first layer of the beam: every drop under every reading of the field.
std::vector<MoveSequence> first_sequences(const FairEvaluator& evaluator, const PlayerView& view,
                                          std::span<const State> readings, std::vector<Drop>& drops) {
    const Tetromino piece = view.position.piece().type;
    const Tetromino held = view.position.held().value_or(piece);
    std::vector<MoveSequence> sequences;
    std::vector<Successor> successors;
    for (const State& reading : readings) {
        find_successors(evaluator.problem(), reading, successors, only(piece) | only(held));
        for (const Successor& next : successors) {
            if (!can_be_finished(evaluator.problem(), next.state, reading)) continue;
            if (const auto first = index_of(next.move, drops))
                sequences.push_back(evaluator.continued({reading, held, *first}, next, piece));
        }
    }
    return sequences;
}

/// The plans of the last search, without the step that has been taken. They end one piece short of those in view.
std::vector<MoveSequence> rest_of(std::span<const MoveSequence> plans, const FairEvaluator& evaluator,
                                  std::vector<Drop>& drops) {
    std::vector<MoveSequence> sequences;
    for (MoveSequence sequence : plans) {
        std::shift_left(sequence.steps.begin(), sequence.steps.end(), 1);
        const auto first = --sequence.length > 0 ? index_of(sequence.steps.front().move, drops) : std::nullopt;
        if (!first) continue;
        sequence.first = *first;
        if (!evaluator.problem().is_solved(sequence.state)) sequence.outlook = evaluator.outlook_of(sequence.state);
        sequences.push_back(sequence);
    }
    return sequences;
}

/// A guess at the coming pieces that agrees with the bag so far. Successive guesses begin with different pieces.
std::vector<Tetromino> guess_pieces(PieceSet left_in_bag, std::size_t count, std::size_t guess, std::uint64_t seed) {
    const auto shuffled = [](PieceSet pieces, Random& random) {
        std::vector<Tetromino> bag;
        std::ranges::copy_if(all_tetrominoes, std::back_inserter(bag),
                             [&](Tetromino type) { return (pieces & only(type)) != 0; });
        random.shuffle(bag);
        return bag;
    };
    Random shared(seed);
    std::vector<Tetromino> pieces = shuffled(left_in_bag, shared);
    std::swap(pieces.front(), pieces[guess % pieces.size()]);
    Random own((seed + 1) << 8U | guess);
    std::span rest = std::span(pieces).subspan(1);
    own.shuffle(rest);
    while (pieces.size() < count) std::ranges::copy(shuffled(any_piece, own), std::back_inserter(pieces));
    pieces.resize(count);
    return pieces;
}

/// The best sequence of the first drop that falls least behind over all guesses.
MoveSequence safest_sequence(const FairBeam& in_view, const PlayerView& view, std::size_t drops, Breadth breadth,
                             unsigned threads) {
    std::vector<FairBeam> beams(breadth.guesses, in_view);
    const auto seed = static_cast<std::uint64_t>(view.position.tally().pieces);
    parallel_for(threads, beams.size(), [&](std::size_t guess) {
        const std::vector<Tetromino> pieces = guess_pieces(view.left_in_bag, breadth.guessed_pieces, guess, seed);
        beams[guess].play_through(in_view.sequences(), pieces, pieces.size(), breadth.guess_width, 1);
    });
    std::vector<float> regrets(drops);
    for (std::size_t drop = 0; drop < drops; ++drop) {
        regrets[drop] = std::min(greatest_regret, in_view.regret(drop));
        for (const FairBeam& beam : beams) {
            const float regret = beam.regret(drop);
            regrets[drop] += std::isinf(regret) ? regret_of_dead_end : std::min(greatest_regret, regret);
        }
    }
    return std::ranges::min(in_view.sequences(), {},
                            [&](const MoveSequence& sequence) { return regrets[sequence.first]; });
}

}  // namespace

std::optional<Advice> look_ahead(const FairProblem& fair, const PlayerView& view, std::span<const State> readings,
                                 std::span<const MoveSequence> plans, Effort effort, unsigned threads) {
    const FairEvaluator evaluator(fair, view.progress);
    const int next_row = std::ranges::max(readings, {}, &State::next_row).next_row();
    const Breadth breadth = with_effort(breadth_for(fair, evaluator, view.progress, next_row), effort);
    const std::size_t width = breadth.width;

    std::vector<Drop> drops = drops_in(view);
    std::vector<MoveSequence> first = first_sequences(evaluator, view, readings, drops);
    const std::span preview = view.position.preview();
    const bool is_view_full = preview.size() + 1 == MoveSequence().steps.size();
    std::vector<MoveSequence> sequences = is_view_full ? rest_of(plans, evaluator, drops) : std::vector<MoveSequence>();
    FairBeam beam(evaluator, drops.size());
    const std::size_t planned = is_view_full ? preview.size() - 1 : preview.size();
    if (beam.play_through(std::move(first), preview, planned, width, threads)) {
        sequences.insert(sequences.end(), beam.sequences().begin(), beam.sequences().end());
    }
    if (!beam.play_through(std::move(sequences), preview.subspan(planned), preview.size() - planned, width, threads))
        return std::nullopt;

    const MoveSequence& best = beam.sequences().front();
    const auto is_rival = [&](const MoveSequence& sequence) {
        return sequence.first != best.first && sequence.cost < best.cost + clear_lead;
    };
    const bool is_clear = fair.problem.is_solved(best.state) || std::ranges::none_of(beam.sequences(), is_rival);
    const MoveSequence chosen = is_clear ? best : safest_sequence(beam, view, drops.size(), breadth, threads);
    Advice advice{drops[chosen.first], {.base = chosen.steps[0].base, .kept = chosen.steps[0].kept}};
    std::ranges::copy_if(beam.sequences(), std::back_inserter(advice.plans),
                         [&](const MoveSequence& sequence) { return sequence.first == chosen.first; });
    return advice;
}

}  // namespace tetris::paint
