#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "paint/fair/lookahead.hpp"
#include "paint/search/dead_ends.hpp"

// A beam runs through the pieces in view. Its best line often counts on luck beyond them, so it is carried on through
// several guesses at what the bag holds next, and the drop that does well in all of them is played.

namespace tetris::paint {
namespace {

constexpr std::size_t usual_width = 60;
/// The last piece must leave no scaffold at all, which few lines manage.
constexpr std::size_t ending_width = 160;
constexpr std::size_t guess_width = 24;
constexpr std::size_t guesses = 4;
constexpr int guessed_pieces = 5;
/// Of a line's successors, at most this many get the full score, unless the beam has room to spare.
constexpr std::size_t fair_shortlist = 6;
/// No more than one in this many lines may agree in their kept rows.
constexpr std::size_t fair_variety = 10;
/// A drop that does badly in one guess loses no more than this many pieces by it.
constexpr float greatest_regret = 6;

struct Line {
    State state;
    Tetromino held = Tetromino::I;
    std::uint16_t first = 0;  ///< The drop that it began with.
    /// The pieces still needed. Once it is solved, this falls by one for each piece that it did without.
    float estimate = 0;

    /// The order is total, so that any sorting algorithm gives the same result.
    [[nodiscard]] auto rank() const { return std::tuple(estimate, first, state.cells, state.base, state.kept, held); }
};
using LinesOfPlay = std::vector<Line>;

/// In pieces, what the fitted score does not know.
float corrections(const Estimator& estimator, const State& state) {
    // It is too hopeful about what is yet to paint, and would put a hard row off for ever.
    constexpr float extra_for_unpainted = 0.15F;
    // Scaffold that outgrows the window can only be dug away.
    const int overgrowth = std::max(0, height_of(state.cells) - 3);
    float pieces =
        extra_for_unpainted * estimator.picture_cost(state) + 0.3F * static_cast<float>(overgrowth * overgrowth);

    // A script's pieces come in at the middle of the top four rows, so a cell there can lose the game.
    if (const int first_row = art_picture_rows - state.base; first_row < window_rows) {
        constexpr Bits way_in = column(3) | column(4) | column(5) | column(6) | column(7);
        const Bits high = below(state.cells, first_row);
        const auto count = [](Bits cells) { return static_cast<float>(std::popcount(cells)); };
        pieces += 0.5F * count(high & way_in) + 0.5F * count(below(high)) + 3 * count(below(high) & way_in);
    }
    return pieces;
}

/// A score can be below nothing, but no state may seem better than the finished picture.
float pieces_needed(const Problem& problem, const Estimator& estimator, const State& state) {
    constexpr float solved = -1000;
    return problem.is_solved(state) ? solved : estimator.outlook(state).pieces + corrections(estimator, state);
}

class FairBeam {
public:
    FairBeam(const Problem& problem, const Estimator& estimator, LinesOfPlay lines)
        : problem_(problem), estimator_(estimator), lines_(std::move(lines)) {}

    /// Places one piece. If no line can, they stay as they were and it returns false.
    bool advance(Tetromino piece, std::size_t width) {
        candidates_.clear();
        const std::size_t wanted = std::max(fair_shortlist, 4 * width / lines_.size());
        for (const Line& line : lines_) {
            if (problem_.is_solved(line.state)) {
                candidates_.push_back({line.state, line.held, line.first, line.estimate - 1});
            } else {
                expand(line, piece, wanted);
            }
        }
        if (candidates_.empty()) return false;
        select(width);
        return true;
    }

    /// The best first.
    [[nodiscard]] const LinesOfPlay& lines() const { return lines_; }

private:
    void expand(const Line& line, Tetromino piece, std::size_t wanted) {
        find_successors(problem_, line.state, successors_, only(piece) | only(line.held));
        ranking_.clear();
        for (std::size_t i = 0; i < successors_.size(); ++i) {
            const State& state = successors_[i].state;
            ranking_.emplace_back(
                problem_.is_solved(state) ? -HUGE_VALF : estimator_.quick(state) + corrections(estimator_, state), i);
        }
        std::ranges::sort(ranking_);
        const std::size_t enough = candidates_.size() + wanted;
        for (auto next = ranking_.begin(); next != ranking_.end() && candidates_.size() < enough; ++next) {
            const auto& [state, move] = successors_[next->second];
            if (!can_be_finished(problem_, state, line.state)) continue;
            candidates_.push_back({state, move.type == piece ? line.held : piece, line.first,
                                   pieces_needed(problem_, estimator_, state)});
        }
    }

    /// The best that are new, and not too much alike in their kept rows.
    void select(std::size_t width) {
        std::ranges::sort(candidates_, {}, &Line::rank);
        lines_.clear();
        painted_.clear();
        for (auto next = candidates_.begin(); next != candidates_.end() && lines_.size() < width; ++next) {
            const auto is_same = [&](const Line& line) { return line.state == next->state && line.held == next->held; };
            const std::uint64_t painted = problem_.painted_hash(next->state);
            const auto alike = static_cast<std::size_t>(std::ranges::count(painted_, painted));
            if (alike > 2 + width / fair_variety || std::ranges::any_of(lines_, is_same)) continue;
            lines_.push_back(*next);
            painted_.push_back(painted);
        }
    }

    const Problem& problem_;
    const Estimator& estimator_;
    LinesOfPlay lines_;
    // These only keep their memory from one use to the next.
    LinesOfPlay candidates_;
    std::vector<Successor> successors_;
    std::vector<std::pair<float, std::size_t>> ranking_;
    std::vector<std::uint64_t> painted_;
};

/// Every drop under every reading. With free colours a drop in another colour is another drop, and is added.
LinesOfPlay first_lines(const Problem& problem, const Estimator& estimator, const Sight& sight,
                        std::span<const State> readings, std::vector<Drop>& drops) {
    const Tetromino piece = sight.position.piece().type;
    const Tetromino held = sight.position.held().value_or(piece);
    LinesOfPlay lines;
    std::vector<Successor> successors;
    for (const State& reading : readings) {
        find_successors(problem, reading, successors, only(piece) | only(held));
        for (const auto& [state, move] : successors) {
            const auto plain = std::ranges::find(drops, Move{move.type, move.direction, move.x}, &Drop::move);
            if (plain == drops.end() || !can_be_finished(problem, state, reading)) continue;
            const auto first = static_cast<std::size_t>(std::ranges::find(drops, move, &Drop::move) - drops.begin());
            if (first == drops.size()) drops.push_back({move, plain->landed, plain->holds_first});
            lines.push_back({state, move.type == piece ? held : piece, static_cast<std::uint16_t>(first),
                             pieces_needed(problem, estimator, state)});
        }
    }
    std::ranges::sort(lines, {}, &Line::rank);
    if (lines.size() > usual_width) lines.resize(usual_width);
    return lines;
}

/// An order that agrees with the bag so far. Successive guesses begin with different pieces.
std::vector<Tetromino> guess_pieces(PieceSet left_in_bag, std::size_t guess, std::uint64_t seed) {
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
    Random own(seed * guesses + guess + 1);
    std::span rest = std::span(pieces).subspan(1);
    own.shuffle(rest);
    while (std::ssize(pieces) < guessed_pieces) std::ranges::copy(shuffled(any_piece, own), std::back_inserter(pieces));
    pieces.resize(guessed_pieces);
    return pieces;
}

/// For each drop, how far its best line is behind the best of all.
std::vector<float> regrets_of(const LinesOfPlay& lines, std::size_t drops) {
    std::vector<float> regrets(drops, greatest_regret);
    for (const Line& line : lines) {
        regrets[line.first] = std::min(regrets[line.first], line.estimate - lines.front().estimate);
    }
    return regrets;
}

}  // namespace

std::optional<Drop> look_ahead(const Problem& problem, const Estimator& estimator, const Sight& sight,
                               std::span<const State> readings, unsigned threads) {
    std::vector<Drop> drops = drops_in(sight);
    FairBeam in_view(problem, estimator, first_lines(problem, estimator, sight, readings, drops));
    if (in_view.lines().empty()) return std::nullopt;
    const bool is_ending = in_view.lines().front().state.next_row() + 1 >= problem.target().rows();
    const std::size_t width = is_ending ? ending_width : usual_width;
    const bool gets_through =
        std::ranges::all_of(sight.position.preview(), [&](Tetromino piece) { return in_view.advance(piece, width); });
    const LinesOfPlay& lines = in_view.lines();
    const bool all_agree = std::ranges::count(lines, lines.front().first, &Line::first) == std::ssize(lines);
    if (!gets_through || all_agree || problem.is_solved(lines.front().state)) return drops[lines.front().first];

    std::vector<std::vector<float>> regrets(guesses);
    parallel_for(threads, guesses, [&](std::size_t guess) {
        FairBeam beam(problem, estimator, lines);
        const auto seed = static_cast<std::uint64_t>(sight.position.tally().pieces);
        for (const Tetromino piece : guess_pieces(sight.left_in_bag, guess, seed)) {
            if (!beam.advance(piece, guess_width)) break;
        }
        regrets[guess] = regrets_of(beam.lines(), drops.size());
    });
    const auto total_regret = [&](const Line& line) {
        float total = 0;
        for (const std::vector<float>& of_guess : regrets) total += of_guess[line.first];
        return total;
    };
    return drops[std::ranges::min_element(lines, {}, total_regret)->first];
}

}  // namespace tetris::paint
