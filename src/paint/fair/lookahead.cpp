
#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/random.hpp"
#include "paint/fair/steps.hpp"
#include "paint/search/beam_steps.hpp"
#include "paint/search/dead_ends.hpp"

// A beam runs through the pieces in view. Its best line often counts on luck beyond them, so it is carried on through
// several guesses at what the bag holds next, and the drop that does well in all of them is played.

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

/// The best lines through pieces that come in a given order, with a hold box.
class FairBeam {
public:
    /// `drops` is how many first drops there are.
    FairBeam(const Judge& judge, std::size_t drops) : judge_(judge), regrets_(drops, infinite_cost) {}

    /// Starts from these lines and places the first `count` of the pieces. Returns whether some line could.
    bool play_through(std::vector<Line> start, std::span<const Tetromino> pieces, std::size_t count, std::size_t width,
                      unsigned threads) {
        std::vector<Line> candidates = std::move(start);
        for (std::size_t i = 0; !candidates.empty(); ++i) {
            select(candidates, i < pieces.size() ? std::optional(pieces[i]) : std::nullopt, width);
            if (i == count) return true;
            const std::size_t looks = std::max(fair_shortlist, 4 * width / lines_.size());
            candidates = expand_in_slices<Line>(
                lines_.size(), lines_a_task, threads,
                [&](std::size_t first, std::size_t last) { return expand(first, last, pieces[i], looks); });
        }
        return false;
    }

    /// The best first, after what each loses for being like better ones.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// How many pieces the best line from this first drop was behind the best of all, when last it had one.
    [[nodiscard]] float regret(std::size_t drop) const { return regrets_[drop]; }

private:
    /// Keeps the best candidates for a turn with `next`, if that piece is known.
    void select(std::vector<Line>& candidates, std::optional<Tetromino> next, std::size_t width) {
        for (Line& line : candidates) line.cost = cost_of(line, next);
        RankedIndices ranking;
        rank(candidates, [](const Line& line) { return line.cost; }, infinite_cost, ranking);
        for (const Line& line : lines_) regrets_[line.first] = infinite_cost;
        for (const auto& [cost, index] : ranking) {
            float& regret = regrets_[candidates[index].first];
            regret = std::min(regret, cost - ranking.front().first);
        }

        HashCounts seen(ranking.size());
        HashCounts alike(ranking.size());
        keep_best_and_varied(ranking, width, ranking.size(), [&](std::size_t index) -> std::optional<float> {
            const Line& line = candidates[index];
            if (seen.add(line.state.hash() + number_of(line.held)) > 0) return std::nullopt;
            return fair_variety * static_cast<float>(alike.add(judge_.problem().painted_hash(line.state)));
        });
        lines_.clear();
        for (const auto& [cost, index] : ranking) lines_.push_back(candidates[index]);
        bar_ = lines_.size() < width ? infinite_cost : ranking.back().first;
    }

    /// Up to `looks` ways to go on from each of these lines, with `piece` or the held one.
    [[nodiscard]] std::vector<Line> expand(std::size_t first, std::size_t last, Tetromino piece,
                                           std::size_t looks) const {
        std::vector<Line> found;
        found.reserve((last - first) * fair_shortlist);
        std::vector<Successor> successors;
        RankedIndices ranking;
        const auto quick_cost = [&](const Successor& next) {
            return judge_.problem().is_solved(next.state) ? cost_when_solved : judge_.quick(next.state);
        };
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
            rank(successors, quick_cost, infinite_cost, ranking);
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

    Judge judge_;
    std::vector<Line> lines_;
    float bar_ = 0;  ///< The cost that a line had to beat to get in. A starved beam has none.
    std::vector<float> regrets_;
};

struct Breadth {
    std::size_t width;  ///< Through the pieces in view.
    std::size_t guesses;
    std::size_t guess_width;
    std::size_t guessed_pieces;
};

/// More search gives nothing on easy rows, so the time goes to the others.
Breadth breadth_for(const FairProblem& fair, const Judge& judge, const Patience& patience, int next_row) {
    constexpr int long_wait = 50;
    if (judge.is_near_ceiling() && fair.is_cramped()) return {240, 8, 20, 6};
    Breadth breadth = fair.is_hard() ? Breadth{40, 10, 10, 5} : Breadth{32, 6, 12, 5};
    // The last piece must leave no scaffold at all, and few lines manage that.
    if (next_row == fair.problem.target().rows() || patience.pieces_waited > long_wait) breadth.width = 128;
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

/// With free colours a drop in another colour is another drop, and is added. Empty if the game has no such drop.
std::optional<std::uint16_t> index_of(Move move, std::vector<Drop>& drops) {
    const auto plain = std::ranges::find(drops, Move{move.type, move.direction, move.x}, &Drop::move);
    if (plain == drops.end()) return std::nullopt;
    const auto index = static_cast<std::uint16_t>(std::ranges::find(drops, move, &Drop::move) - drops.begin());
    if (index == drops.size()) drops.push_back({move, plain->cells, plain->holds_first, plain->steering});
    return index;
}

/// Every drop under every reading.
std::vector<Line> first_lines(const Judge& judge, const Sight& sight, std::span<const State> readings,
                              std::vector<Drop>& drops) {
    const Tetromino piece = sight.position.piece().type;
    const Tetromino held = sight.position.held().value_or(piece);
    std::vector<Line> lines;
    std::vector<Successor> successors;
    for (const State& reading : readings) {
        find_successors(judge.problem(), reading, successors, only(piece) | only(held));
        for (const Successor& next : successors) {
            if (!can_be_finished(judge.problem(), next.state, reading)) continue;
            if (const auto first = index_of(next.move, drops))
                lines.push_back(judge.continued({reading, held, *first}, next, piece));
        }
    }
    return lines;
}

/// The plans, without the step that has been taken. They end one piece short of those in view.
std::vector<Line> rest_of(std::span<const Line> plans, const Judge& judge, std::vector<Drop>& drops) {
    std::vector<Line> lines;
    for (Line line : plans) {
        std::shift_left(line.steps.begin(), line.steps.end(), 1);
        const auto first = --line.length > 0 ? index_of(line.steps.front().move, drops) : std::nullopt;
        if (!first) continue;
        line.first = *first;
        if (!judge.problem().is_solved(line.state)) line.outlook = judge.outlook_of(line.state);
        lines.push_back(line);
    }
    return lines;
}

/// An order that agrees with the bag so far. Successive guesses begin with different pieces.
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

/// The best line of the first drop that falls least behind over all guesses.
Line safest_line(const FairBeam& in_view, const Sight& sight, std::size_t drops, Breadth breadth, unsigned threads) {
    std::vector<FairBeam> beams(breadth.guesses, in_view);
    const auto seed = static_cast<std::uint64_t>(sight.position.tally().pieces);
    parallel_for(threads, beams.size(), [&](std::size_t guess) {
        const std::vector<Tetromino> pieces = guess_pieces(sight.left_in_bag, breadth.guessed_pieces, guess, seed);
        beams[guess].play_through(in_view.lines(), pieces, pieces.size(), breadth.guess_width, 1);
    });
    std::vector<float> regrets(drops);
    for (std::size_t drop = 0; drop < drops; ++drop) {
        regrets[drop] = std::min(greatest_regret, in_view.regret(drop));
        for (const FairBeam& beam : beams) {
            const float regret = beam.regret(drop);
            regrets[drop] += std::isinf(regret) ? regret_of_dead_end : std::min(greatest_regret, regret);
        }
    }
    return std::ranges::min(in_view.lines(), {}, [&](const Line& line) { return regrets[line.first]; });
}

}  // namespace

std::optional<Advice> look_ahead(const FairProblem& fair, const Sight& sight, std::span<const State> readings,
                                 std::span<const Line> plans, Effort effort, unsigned threads) {
    const Judge judge(fair, sight.patience);
    const int next_row = std::ranges::max(readings, {}, &State::next_row).next_row();
    const Breadth breadth = with_effort(breadth_for(fair, judge, sight.patience, next_row), effort);
    const std::size_t width = breadth.width;

    std::vector<Drop> drops = drops_in(sight);
    std::vector<Line> first = first_lines(judge, sight, readings, drops);
    const std::span preview = sight.position.preview();
    const bool is_view_full = preview.size() + 1 == Line().steps.size();
    std::vector<Line> lines = is_view_full ? rest_of(plans, judge, drops) : std::vector<Line>();
    FairBeam beam(judge, drops.size());
    const std::size_t planned = is_view_full ? preview.size() - 1 : preview.size();
    if (beam.play_through(std::move(first), preview, planned, width, threads)) {
        lines.insert(lines.end(), beam.lines().begin(), beam.lines().end());
    }
    if (!beam.play_through(std::move(lines), preview.subspan(planned), preview.size() - planned, width, threads))
        return std::nullopt;

    const Line& best = beam.lines().front();
    const auto is_rival = [&](const Line& line) {
        return line.first != best.first && line.cost < best.cost + clear_lead;
    };
    const bool is_clear = fair.problem.is_solved(best.state) || std::ranges::none_of(beam.lines(), is_rival);
    const Line chosen = is_clear ? best : safest_line(beam, sight, drops.size(), breadth, threads);
    Advice advice{drops[chosen.first], {.base = chosen.steps[0].base, .kept = chosen.steps[0].kept}};
    std::ranges::copy_if(beam.lines(), std::back_inserter(advice.plans),
                         [&](const Line& line) { return line.first == chosen.first; });
    return advice;
}

}  // namespace tetris::paint
