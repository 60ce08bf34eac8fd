
#include <algorithm>
#include <cassert>

#include "core/parallel.hpp"
#include "paint/fair/steps.hpp"
#include "paint/search/beam_search.hpp"

// The weights rank mappings by what each cell costs alone. They miss the one row that a mapping makes nearly
// impossible, and a fair game cannot change its colours once it has met that row. A narrow search with a free choice of
// pieces finds such rows, in less time and with less luck than a practice game.

namespace tetris::paint {
namespace {

// Enough mappings to find one with no hard row, in searches narrow enough not to hold up the start of the game.
constexpr std::size_t most_contenders = 16;
constexpr int first_rehearsal_width = 8;

struct Contender {
    Mapping mapping;
    float rating = 0;  ///< The sum of its ratings in all rounds. Less is better.
};

/// A blend of three guesses at the length of a fair game: a free search, the cells' costs, and the risk of losing. The
/// weights were found by trial on the test pictures.
float rating_of(const FairProblem& fair, int width) {
    constexpr float for_search = 3;
    constexpr float for_cells = 4;
    constexpr float for_risk = 8;
    // A search that stalls counts as somewhat longer than its estimate.
    constexpr float stall_factor = 1.2F;
    constexpr float stall_pieces = 20;
    const SearchResult result = beam_search(fair.problem.target(), {.width = width, .threads = 1});
    const float if_stalled = stall_factor * fair.optimist.picture_cost({}) + stall_pieces;
    const float risk = fair.is_cramped() ? fair.survivor.outlook({.base = roomy_fair_rows - 1}).pieces : 0;
    return for_search * (result.solved() ? static_cast<float>(result.moves.size()) : if_stalled) +
           for_cells * fair.realist.picture_cost({}) + for_risk * risk;
}

bool needs_no_rehearsal(const FairProblem& fair) {
    return fair.is_easy() && !fair.is_cramped() &&
           beam_search(fair.problem.target(), {.width = first_rehearsal_width, .threads = 1}).solved();
}

}  // namespace

Mapping rehearsed_mapping(const Target& target, unsigned threads) {
    std::vector<Contender> contenders;
    for (const Mapping& mapping : promising_mappings(target, fair_weights(), most_contenders)) {
        contenders.push_back({mapping});
    }
    assert(!contenders.empty());
    // On an easy picture the weights' favourite is as good as any.
    if (needs_no_rehearsal(FairProblem(with_mapping(target, contenders.front().mapping)))) contenders.resize(1);

    // The best third go on, to a search twice as wide.
    for (int width = first_rehearsal_width; contenders.size() > 1; width *= 2) {
        parallel_for(threads, contenders.size(), [&](std::size_t i) {
            contenders[i].rating += rating_of(FairProblem(with_mapping(target, contenders[i].mapping)), width);
        });
        std::ranges::stable_sort(contenders, {}, &Contender::rating);
        contenders.resize((contenders.size() + 1) / 3);
    }
    return contenders.front().mapping;
}

}  // namespace tetris::paint
