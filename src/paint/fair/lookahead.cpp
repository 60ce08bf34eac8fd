#include "paint/fair/lookahead.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "paint/fair/fair_beam.hpp"
#include "paint/search/dead_ends.hpp"

// A beam runs through the pieces in view. Its best line often counts on luck beyond them, so it is carried on through
// several guesses at what the bag holds next, and the drop that does well in all of them is played.

namespace tetris::paint {
namespace {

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

/// Plays the first `count` of the pieces. Returns whether some line could.
bool play_through(FairBeam& beam, std::vector<Line> lines, std::span<const Tetromino> pieces, std::size_t count,
                  std::size_t width, unsigned threads) {
    const auto known = [&](std::size_t i) { return i < pieces.size() ? std::optional(pieces[i]) : std::nullopt; };
    if (lines.empty()) return false;
    beam.choose_from(std::move(lines), known(0), width);
    for (std::size_t i = 0; i < count; ++i) {
        if (!beam.advance(pieces[i], known(i + 1), width, threads)) return false;
    }
    return true;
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
        play_through(beams[guess], in_view.lines(), pieces, pieces.size(), breadth.guess_width, 1);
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
    if (play_through(beam, std::move(first), preview, planned, width, threads)) {
        lines.insert(lines.end(), beam.lines().begin(), beam.lines().end());
    }
    if (!play_through(beam, std::move(lines), preview.subspan(planned), preview.size() - planned, width, threads))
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
