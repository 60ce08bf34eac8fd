#include "paint/search/beam_search.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "core/grid_geometry.hpp"
#include "core/parallel.hpp"
#include "paint/search/dead_ends.hpp"
#include "paint/search/estimator.hpp"

namespace tetris::paint {
namespace {

/// Of a state's successors, at most this many get the full score.
constexpr std::size_t shortlist = 8;
/// No more than one in this many states of a layer may agree in their kept rows.
constexpr std::size_t variety = 20;
/// Pieces without a finished row before the search counts as stalled.
constexpr int patience = 24;
/// A successor is not worth a close look if its quick score promises to miss the next layer by more pieces than this.
constexpr float margin = 1.5F;

struct Node {
    State state;
    Move move;
    std::uint32_t parent = 0;  ///< In the layer before.
    float estimate = 0;
};

struct Candidate {
    Node node;
    /// Among its parent's. It breaks ties, so that any sorting algorithm gives the same result.
    std::uint32_t order = 0;

    bool operator<(const Candidate& other) const {
        return std::tie(node.estimate, node.parent, order) <
               std::tie(other.node.estimate, other.node.parent, other.order);
    }
};

/// Layer n holds the most promising states after n pieces.
class Beam {
public:
    explicit Beam(const Target& target) : problem_(target), estimator_(problem_, fitted_weights()) {}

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
        std::vector<std::vector<Candidate>> found(divide_up(parents.size(), parents_a_task));
        parallel_for(threads, found.size(), [&](std::size_t task) {
            found[task] =
                expand(task * parents_a_task, std::min(parents.size(), (task + 1) * parents_a_task), width, thorough);
        });
        candidates_.clear();
        for (const std::vector<Candidate>& some : found) {
            candidates_.insert(candidates_.end(), some.begin(), some.end());
        }
        nodes_ += candidates_.size();
        widest_layer_ = std::max(widest_layer_, parents.size());

        layers_.push_back(select(width));
        int base = best_base_.back();
        for (const Node& node : layers_.back()) base = std::max<int>(base, node.state.base);
        best_base_.push_back(base);
        rows_done_ = std::max(rows_done_, base);
    }

    [[nodiscard]] std::vector<Candidate> expand(std::size_t first, std::size_t last, std::size_t width,
                                                bool thorough) const {
        const std::vector<Node>& parents = layers_.back();
        // A young or starved beam can afford a close look at everything.
        const bool choosy = !thorough && parents.size() == width;
        const std::size_t wanted = choosy ? shortlist : std::max(2 * shortlist, 8 * width / parents.size());
        std::vector<Candidate> found;
        found.reserve((last - first) * shortlist);
        std::vector<Successor> successors;
        std::vector<std::pair<float, std::uint32_t>> ranking;
        for (auto index = static_cast<std::uint32_t>(first); index < last; ++index) {
            const Node& parent = parents[index];
            find_successors(problem_, parent.state, successors);
            // The next layer should be one piece better than this one, and what the quick score misses in a parent it
            // mostly misses in the successors too.
            const float blind_spot = parent.estimate - estimator_.quick(parent.state);
            const float limit =
                choosy ? parents.back().estimate - 1 + margin - blind_spot : std::numeric_limits<float>::max();
            ranking.clear();
            for (std::uint32_t i = 0; i < successors.size(); ++i) {
                const State& state = successors[i].state;
                const float quick = problem_.is_solved(state) ? solved : estimator_.quick(state);
                if (quick <= limit) ranking.emplace_back(quick, i);
            }
            std::ranges::sort(ranking);
            const std::size_t enough = found.size() + wanted;
            for (auto next = ranking.begin(); next != ranking.end() && found.size() < enough; ++next) {
                const auto& [state, move] = successors[next->second];
                if (!can_be_finished(problem_, state, parent.state)) continue;
                found.push_back(
                    {{state, move, index, next->first == solved ? solved : estimator_.full(state)}, next->second});
            }
        }
        return found;
    }

    /// The best candidates that are new, and not too much alike.
    std::vector<Node> select(std::size_t width) {
        std::vector<Node> layer;
        std::unordered_map<std::uint64_t, std::size_t> alike;
        const std::size_t most_alike = 2 + width / variety;
        // Most candidates never matter, so they are sorted a batch at a time.
        for (auto next = candidates_.begin(); next != candidates_.end() && layer.size() < width;) {
            const auto batch_end =
                next + std::min<std::ptrdiff_t>(candidates_.end() - next, 2 * static_cast<std::ptrdiff_t>(width));
            std::nth_element(next, batch_end, candidates_.end());
            std::sort(next, batch_end);
            for (; next != batch_end && layer.size() < width; ++next) {
                const State& state = next->node.state;
                std::size_t& count = alike[problem_.painted_hash(state)];
                if (count == most_alike || !seen_.insert(state.hash()).second) continue;
                ++count;
                layer.push_back(next->node);
            }
        }
        // A solved state is looked for at the front, and the bar for the next layer is read from the back.
        assert(layer.size() <= width && std::ranges::is_sorted(layer, {}, &Node::estimate));
        return layer;
    }

    [[nodiscard]] bool succeeded(const SearchOptions& options) const {
        if (layers_.back().empty()) return false;
        const State& best = layers_.back().front().state;
        return problem_.is_solved(best) || (options.enough_rows && best.base >= *options.enough_rows);
    }

    [[nodiscard]] bool stalled() const {
        return layers_.back().empty() || std::ranges::count(best_base_, best_base_.back()) > patience;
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

    static constexpr float solved = std::numeric_limits<float>::lowest();

    Problem problem_;
    Estimator estimator_;
    std::vector<std::vector<Node>> layers_;
    std::vector<int> best_base_;  ///< For each layer, the highest base up to it.
    int rows_done_ = 0;
    std::size_t nodes_ = 0;
    std::size_t widest_layer_ = 0;
    std::unordered_set<std::uint64_t> seen_;  ///< A state reached again, with more pieces, is no use.
    std::vector<Candidate> candidates_;
};

}  // namespace

SearchResult beam_search(const Target& target, const SearchOptions& options) { return Beam(target).run(options); }

}  // namespace tetris::paint
