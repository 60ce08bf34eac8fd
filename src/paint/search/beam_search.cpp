#include "paint/search/beam_search.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_set>
#include <utility>

#include "paint/search/beam_steps.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/estimator.hpp"

namespace tetris::paint {
namespace {

// The numbers here were found by trial on the test pictures, as a balance of time against the length of the script.

/// The network's score is slow, so only this many successors of each state get it, picked by the quick score.
constexpr std::size_t shortlist = 10;
/// A beam that is not full shares out this many network scores for each of its places, to fill up again.
constexpr std::size_t scores_for_each_place = 8;
/// The pieces that a state is charged if a whole beam of better ones have the same painted cells, or the same row
/// labels.
constexpr float for_same_cells = 5;
constexpr float for_same_labels = 2;
/// Candidates further down than this many for each place in the beam are seldom chosen, and are not looked at.
constexpr std::size_t considered_for_each_place = 4;
/// The search has stalled once it has placed this many pieces without finishing a row.
constexpr int most_pieces_for_one_row = 24;
/// Pruning: a piece is not tried if its handicap says that it would miss the next layer by more pieces than this.
constexpr float piece_margin = 1.5F;
/// Pruning: a successor does not get the network's score if its quick score misses the next layer by more than this.
constexpr float quick_score_margin = 1.7F;

struct Node {
    State state;
    Move move;
    std::uint32_t parent = 0;  ///< Its index in the layer before.
    float estimate = 0;
    PerTetromino<float> handicap;

    /// The pieces that could come next and still leave it needing no more than `most` in all.
    [[nodiscard]] PieceSet pieces_within(float most) const {
        PieceSet pieces = 0;
        for (const Tetromino type : all_tetrominoes) {
            if (estimate + handicap[type] <= most) pieces |= only(type);
        }
        return pieces;
    }
};

/// A beam search: layer n holds only the most promising states after n pieces.
class Beam {
public:
    explicit Beam(const Target& target) : problem_(target), estimator_(problem_, free_weights()) {}

    SearchResult run(const SearchOptions& options) {
        assert(options.width > 0 && options.retries >= 0);
        assert(options.first_row >= 0 && options.first_row <= problem_.target().rows());
        layers_ = {{Node{.state = {.base = static_cast<std::uint8_t>(options.first_row)}}}};
        best_base_ = {options.first_row};
        Setbacks setbacks(options.retries);
        while (true) {
            if (options.on_progress) options.on_progress(rows_done_);
            setbacks.note_progress(rows_done_);
            add_layer(setbacks.widened(options.width), setbacks.in_force(), options.threads);
            if (succeeded(options)) return {moves_to_first(), layers_.back().front().state.base, nodes_, widest_layer_};
            if (nodes_ > options.most_nodes) return {{}, rows_done_, nodes_, widest_layer_};
            if (!stalled()) continue;
            if (!setbacks.try_again(rows_done_)) return {{}, rows_done_, nodes_, widest_layer_};
            go_back_below(best_base_.back() - setbacks.rows_back());
        }
    }

private:
    void add_layer(std::size_t width, bool thorough, unsigned threads) {
        const std::vector<Node>& parents = layers_.back();
        assert(!parents.empty() && layers_.size() == best_base_.size());
        const auto candidates = expand_in_slices<Node>(
            parents.size(), parents_a_task, threads,
            [&](std::size_t first, std::size_t last) { return expand(first, last, width, thorough); });
        nodes_ += candidates.size();
        widest_layer_ = std::max(widest_layer_, parents.size());

        layers_.push_back(select(candidates, width));
        int base = best_base_.back();
        for (const Node& node : layers_.back()) base = std::max<int>(base, node.state.base);
        best_base_.push_back(base);
        rows_done_ = std::max(rows_done_, base);
    }

    [[nodiscard]] std::vector<Node> expand(std::size_t first, std::size_t last, std::size_t width,
                                           bool thorough) const {
        const std::vector<Node>& parents = layers_.back();
        // A beam that is not full, or is backtracking, needs all the states that it can get, so it prunes nothing.
        const bool prunes = !thorough && parents.size() == width;
        const std::size_t wanted =
            prunes ? shortlist : std::max(2 * shortlist, scores_for_each_place * width / parents.size());
        std::vector<Node> found;
        found.reserve((last - first) * shortlist);
        std::array<std::uint64_t, 256> recent{};
        std::vector<Successor> successors;
        RankedIndices ranking;
        const auto quick_cost = [&](const Successor& next) {
            return problem_.is_solved(next.state) ? cost_when_solved : estimator_.quick(next.state);
        };
        for (auto index = static_cast<std::uint32_t>(first); index < last; ++index) {
            const Node& parent = parents[index];
            find_successors(problem_, parent.state, successors,
                            prunes ? parent.pieces_within(parents.back().estimate + piece_margin) : any_piece);
            // The next layer should be one piece better than this one, and what the quick score misses in a parent it
            // mostly misses in the successors too.
            const float blind_spot = parent.estimate - estimator_.quick(parent.state);
            const float limit = prunes ? parents.back().estimate - 1 + quick_score_margin - blind_spot : infinite_cost;
            rank(successors, quick_cost, limit, ranking);
            const std::size_t enough = found.size() + wanted;
            for (auto next = ranking.begin(); next != ranking.end() && found.size() < enough; ++next) {
                const auto& [state, move] = successors[next->second];
                // The same two drops in the other order often lead here too. A small cache, by the hash's top byte,
                // spots that.
                const std::uint64_t hash = state.hash();
                if (std::exchange(recent[hash >> 56U], hash) == hash) continue;
                if (!can_be_finished(problem_, state, parent.state)) continue;
                const Outlook outlook =
                    next->first == cost_when_solved ? Outlook{cost_when_solved} : estimator_.outlook(state);
                found.push_back({state, move, index, outlook.pieces, outlook.handicap});
            }
        }
        return found;
    }

    /// The best candidates that are new, and not too much alike.
    std::vector<Node> select(const std::vector<Node>& candidates, std::size_t width) {
        RankedIndices ranking;
        rank(candidates, [](const Node& node) { return node.estimate; }, infinite_cost, ranking);
        const std::size_t most_considered = std::min(ranking.size(), considered_for_each_place * width);
        HashCounts same_cells(most_considered);
        HashCounts same_labels(most_considered);
        HashCounts met(ranking.size());
        keep_best_and_varied(ranking, width, most_considered, [&](std::size_t index) -> std::optional<float> {
            const State& state = candidates[index].state;
            if (met.add(state.hash()) > 0 || seen_.contains(state.hash())) return std::nullopt;
            return for_same_cells * static_cast<float>(same_cells.add(problem_.painted_hash(state))) +
                   for_same_labels * static_cast<float>(same_labels.add(State{0, state.base, state.kept}.hash()));
        });

        std::vector<Node> layer;
        for (const auto& [cost, index] : ranking) seen_.insert(layer.emplace_back(candidates[index]).state.hash());
        // `succeeded` looks for a solved state at the front, and `expand` reads the worst estimate from the back.
        std::ranges::stable_sort(layer, {}, &Node::estimate);
        return layer;
    }

    [[nodiscard]] bool succeeded(const SearchOptions& options) const {
        if (layers_.back().empty()) return false;
        const State& best = layers_.back().front().state;
        return problem_.is_solved(best) || (options.enough_rows && best.base >= *options.enough_rows);
    }

    [[nodiscard]] bool stalled() const {
        return layers_.back().empty() || std::ranges::count(best_base_, best_base_.back()) > most_pieces_for_one_row;
    }

    void go_back_below(int base) {
        while (layers_.size() > 1 && best_base_.back() > base) {
            for (const Node& node : layers_.back()) seen_.erase(node.state.hash());
            layers_.pop_back();
            best_base_.pop_back();
        }
        assert(std::ranges::is_sorted(best_base_) && !layers_.back().empty());
    }

    [[nodiscard]] std::vector<Move> moves_to_first() const {
        std::vector<Move> moves(layers_.size() - 1);
        std::uint32_t index = 0;
        for (std::size_t layer = moves.size(); layer > 0; --layer) {
            moves[layer - 1] = layers_[layer][index].move;
            index = layers_[layer][index].parent;
            assert(index < layers_[layer - 1].size());
        }
        return moves;
    }

    Problem problem_;
    Estimator estimator_;
    std::vector<std::vector<Node>> layers_;
    std::vector<int> best_base_;  ///< For each layer, the highest base up to it.
    int rows_done_ = 0;
    std::size_t nodes_ = 0;
    std::size_t widest_layer_ = 0;
    std::unordered_set<std::uint64_t> seen_;  ///< A state reached again, with more pieces, is no use.
};

}  // namespace

SearchResult beam_search(const Target& target, const SearchOptions& options) { return Beam(target).run(options); }

}  // namespace tetris::paint
