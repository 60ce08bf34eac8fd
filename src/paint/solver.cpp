#include "paint/solver.hpp"

#include <atomic>
#include <span>
#include <stdexcept>

#include "art/layout.hpp"
#include "core/parallel.hpp"
#include "paint/search/mapping.hpp"
#include "tetris/art/art_player.hpp"

namespace tetris::paint {
namespace {

/// A narrow search says a good deal about a mapping, so wide ones are kept for those that did well. The sizes were
/// found by trial on the test pictures.
std::vector<Round> rounds_for(Effort effort) {
    if (effort == Effort::fast) return {{2, 24}};
    if (effort == Effort::normal) return {{12, 6}, {2, 40}};
    return {{64, 10}, {20, 64}, {6, 400}, {2, 2000}};
}

/// A round that is held only if all searches so far have stalled. They may backtrack `retries` times at one row.
struct RescueRound {
    Round round;
    int retries;
};

/// Another mapping helps more often than a wider search, and costs less.
constexpr std::array thorough_rescue{RescueRound{{16, 48}, 1}, RescueRound{{2, 200}, 2}, RescueRound{{8, 200}, 2}};
constexpr std::array brief_rescue{RescueRound{{2, 100}, 1}};

struct Entrant {
    Target target;
    Palette palette = default_art_palette;
    SearchResult best;

    [[nodiscard]] auto rank() const { return std::pair(-best.rows_done - (best.solved() ? 1 : 0), best.moves.size()); }
};

/// Mappings of colours to pieces compete, in rounds of ever wider searches, for the shortest script.
class Tournament {
public:
    Tournament(const Picture& picture, const PaintOptions& options, std::size_t most_entrants)
        : options_(options), colors_(picture) {
        Target target = colors_.target_of(picture, options.free_colors);
        if (options.free_colors) {
            entrants_.push_back({std::move(target), palette_for_free_colors(picture)});
        } else if (options.palette) {
            enter(target, colors_.mapping_of(*options.palette));
            entrants_.back().palette = *options.palette;
        } else {
            for (const Mapping& mapping : promising_mappings(target, free_weights(), most_entrants)) {
                enter(target, mapping);
            }
        }
    }

    /// `from` and `to` are the progress to report at the start and at the end. Returns the nodes searched.
    std::size_t hold(Round round, SearchOptions search, double from, double to) {
        const std::size_t count = std::min(round.entrants, entrants_.size());
        // With fewer entrants than planned, there is time for a wider beam.
        search.width = round.width * (count < round.entrants ? 2 : 1);
        search.threads = options_.threads;
        std::atomic<std::size_t> finished = 0;
        const double rows = entrants_.front().target.rows();
        search.on_progress = [&](int rows_done) {
            const double share = (static_cast<double>(finished) + rows_done / rows) / static_cast<double>(count);
            if (options_.on_progress) options_.on_progress(from + (to - from) * share);
        };
        std::atomic<std::size_t> nodes = 0;
        const auto run = [&](std::size_t i) {
            Entrant tried{.best = beam_search(entrants_[i].target, search)};
            nodes += tried.best.nodes;
            if (tried.rank() < entrants_[i].rank()) entrants_[i].best = std::move(tried.best);
            ++finished;
        };
        // A wide search spreads over the cores by itself.
        constexpr int wide_search = 200;
        if (round.width < wide_search) {
            parallel_for(options_.threads, count, run);
        } else {
            for (std::size_t i = 0; i < count; ++i) run(i);
        }
        std::ranges::stable_sort(entrants_, {}, &Entrant::rank);
        return nodes;
    }

    [[nodiscard]] std::size_t entrants() const { return entrants_.size(); }
    [[nodiscard]] const SearchResult& best() const { return entrants_.front().best; }

    [[nodiscard]] Script best_script() const {
        Script script{.palette = entrants_.front().palette};
        for (const Move& move : best().moves) script.entries.push_back(colors_.entry_for(move));
        return script;
    }

private:
    void enter(const Target& target, const Mapping& mapping) {
        entrants_.push_back({with_mapping(target, mapping), colors_.palette_of(mapping)});
    }

    const PaintOptions& options_;
    ColorNumbers colors_;
    std::vector<Entrant> entrants_;  ///< The best first.
};

Script proven(Script script, const Picture& picture) {
    if (!leaves_exactly(script, picture)) {
        throw std::logic_error("the search found a script that does not leave its picture");
    }
    return script;
}

}  // namespace

Solution solve(const Picture& picture, const PaintOptions& options, Rescue rescue, NodeBudget& budget) {
    const std::vector<Round> rounds = rounds_for(options.effort);
    Tournament tournament(picture, options, std::max(rounds.front().entrants, thorough_rescue.front().round.entrants));
    const auto work_of = [](Round round) { return static_cast<double>(round.entrants) * round.width; };
    double total = 0;
    for (const Round round : rounds) total += work_of(round);
    double done = 0;
    for (const Round round : rounds) {
        budget.spend(tournament.hold(round, {}, done / total, (done + work_of(round)) / total));
        done += work_of(round);
    }
    // A picture that blocks the way in is usually beyond help, and gets only a short try.
    const bool brief = rescue == Rescue::brief || blocks_way_in(picture, tournament.best().rows_done);
    using Rounds = std::span<const RescueRound>;
    for (const auto& [round, retries] : brief ? Rounds(brief_rescue) : Rounds(thorough_rescue)) {
        if (tournament.best().solved() || budget.is_spent()) break;
        const std::size_t share = budget.nodes / std::min(round.entrants, tournament.entrants());
        budget.spend(tournament.hold(round, {.retries = retries, .most_nodes = share}, 1, 1));
    }
    if (!tournament.best().solved()) {
        return {.rows_done = std::min(tournament.best().rows_done, stack_height(picture) - 1)};
    }
    return {proven(tournament.best_script(), picture)};
}

std::optional<Script> solve_briefly(const Picture& picture, const PaintOptions& options, Round round) {
    Tournament tournament(picture, options, round.entrants);
    tournament.hold(round, {.retries = 1}, 0, 1);
    if (!tournament.best().solved()) return std::nullopt;
    return proven(tournament.best_script(), picture);
}

bool blocks_way_in(const Picture& picture, int rows_done) {
    return stack_height(picture) > art_picture_rows && rows_done >= art_picture_rows - 1;
}

bool can_paint_rows(const Picture& picture, const PaintOptions& options, int low, int high, NodeBudget& budget) {
    constexpr Round probe{2, 60};
    Tournament tournament(picture, options, probe.entrants);
    // The top row is finished only when the scaffold over it has gone too.
    const bool to_the_top = high == stack_height(picture);
    const SearchOptions search{.first_row = low, .enough_rows = to_the_top ? std::nullopt : std::optional(high)};
    // Ranking the mappings takes about as long as this many nodes.
    constexpr std::size_t setting_up = 1000;
    budget.spend(setting_up + tournament.hold(probe, search, 1, 1));
    return tournament.best().solved();
}

bool leaves_exactly(const Script& script, const Picture& picture) {
    ArtPlayer player(script);
    player.play_to(script.length());
    return player.tally().top_outs == 0 && stack_height(picture) <= art_field_rows &&
           picture_of(player.field(), script.palette) == picture.part({}, art_field_width, art_field_rows);
}

}  // namespace tetris::paint
