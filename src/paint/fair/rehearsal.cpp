#include "paint/fair/rehearsal.hpp"

#include <algorithm>
#include <span>

#include "core/parallel.hpp"
#include "game/dealer.hpp"
#include "paint/fair/fair_beam.hpp"

// The weights rank mappings by what each cell costs alone. They miss the one row that a mapping makes nearly
// impossible, and a fair game cannot change its colours once it has met that row.

namespace tetris::paint {
namespace {

/// Practice gives up on a row after so many pieces, and goes on from the next.
constexpr int longest_wait = 50;

struct Rehearsal {
    int pieces = 0;
    int stalls = 0;
};

Rehearsal rehearse(const FairProblem& fair, std::uint64_t seed) {
    constexpr std::size_t width = 8;
    constexpr int most_stalls = 3;
    const Rules rules = modern_rules();
    const Stack no_stack(row_bits, 1);
    Dealer dealer(rules, seed);
    const auto deal = [&] { return dealer.deal(rules, no_stack); };
    const int rows = fair.problem.target().rows();
    const Judge judge(fair, {});
    FairBeam beam(judge, 1);
    const auto start_on = [&](int row) {
        Line line{.state = {.base = static_cast<std::uint8_t>(row)}, .held = deal()};
        line.outlook = judge.outlook_of(line.state);
        beam.choose_from({line}, std::nullopt, width);
    };

    Rehearsal rehearsal;
    start_on(0);
    for (int base = 0, waited = 0; base < rows; ++rehearsal.pieces) {
        const Tetromino piece = deal();
        const bool is_stuck = !beam.advance(piece, dealer.preview().front(), width, 1) || ++waited > longest_wait;
        const int reached = is_stuck ? base + 1 : beam.lines().front().state.base;
        if (is_stuck) {
            rehearsal.pieces += longest_wait - waited / 2;
            if (++rehearsal.stalls == most_stalls)
                return {rehearsal.pieces + (rows - reached) * longest_wait, most_stalls};
            start_on(reached);
        }
        if (reached <= base) continue;
        base = reached;
        waited = 0;
    }
    return rehearsal;
}

struct Contender {
    Mapping mapping;
    Rehearsal sum;
};

/// Gives each so many more games, and puts the best first.
void practise(const Target& target, std::span<Contender> contenders, int first_game, int games, unsigned threads) {
    parallel_for(threads, contenders.size(), [&](std::size_t i) {
        const FairProblem fair(with_mapping(target, contenders[i].mapping));
        for (int game = first_game; game < first_game + games; ++game) {
            const auto [pieces, stalls] = rehearse(fair, game);
            contenders[i].sum.pieces += pieces;
            contenders[i].sum.stalls += stalls;
        }
    });
    std::ranges::stable_sort(contenders, {}, [](const Contender& contender) { return contender.sum.pieces; });
}

}  // namespace

Mapping rehearsed_mapping(const Target& target, unsigned threads) {
    constexpr std::size_t batch = 8;
    constexpr std::size_t most_contenders = 4 * batch;
    std::vector<Contender> contenders;
    for (const Mapping& mapping : promising_mappings(target, fair_weights(), most_contenders))
        contenders.push_back({mapping});
    // On an easy picture the weights' favourite is as good as any, unless it stalls.
    const FairProblem favourite(with_mapping(target, contenders.front().mapping));
    if (contenders.size() == 1 || (!favourite.is_hard && rehearse(favourite, 0).stalls == 0))
        return contenders.front().mapping;

    // More come in for as long as few of them get through.
    const auto got_through = [](const Contender& contender) { return contender.sum.stalls == 0; };
    std::span<Contender> tried;
    while (tried.size() < contenders.size() && std::ranges::count_if(tried, got_through) < 2) {
        const std::size_t before = tried.size();
        tried = std::span(contenders).first(std::min(before + batch, contenders.size()));
        practise(target, tried.subspan(before), 0, 1, threads);
    }
    std::ranges::stable_sort(tried, {}, [](const Contender& contender) { return contender.sum.pieces; });
    practise(target, tried.first(std::min<std::size_t>(tried.size(), 4)), 1, 1, threads);
    practise(target, tried.first(std::min<std::size_t>(tried.size(), 2)), 2, 2, threads);
    return tried.front().mapping;
}

}  // namespace tetris::paint
