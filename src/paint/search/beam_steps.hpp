#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <vector>

#include "core/grid_geometry.hpp"
#include "core/parallel.hpp"
#include "paint/search/moves.hpp"

// The steps that make each layer of a beam search from the one before: expand, rank and select. They serve the search
// with a free choice of pieces (beam_search.cpp) and that of a fair game (fair/lookahead.cpp).

namespace tetris::paint {

/// Costs, each with the index of what it rates, cheapest first. The index breaks ties, so any sort gives one result.
using RankedIndices = std::vector<std::pair<float, std::size_t>>;
inline constexpr float cost_when_solved = std::numeric_limits<float>::lowest();
inline constexpr float infinite_cost = std::numeric_limits<float>::infinity();

/// Counts how often each hash has come up. A search makes one for every layer, too many for `std::unordered_map`.
class HashCounts {
public:
    explicit HashCounts(std::size_t most_hashes) : slots_(std::bit_ceil(2 * most_hashes + 1)) {}

    /// Returns how often it had come up before. This is Fibonacci hashing with linear probing.
    int add(std::uint64_t hash) {
        for (std::size_t i = hash * 0x9E3779B97F4A7C15U >> 32U;; ++i) {
            auto& [its_hash, count] = slots_[i & (slots_.size() - 1)];
            if (count > 0 && its_hash != hash) continue;
            its_hash = hash;
            return count++;
        }
    }

private:
    std::vector<std::pair<std::uint64_t, int>> slots_;
};

/// Calls `expand(first, last)` for each slice of a layer's parents, on several threads, and joins the results in order.
/// There must be at least one parent.
template <class Node, class Expand>
std::vector<Node> expand_in_slices(std::size_t parents, std::size_t slice, unsigned threads, const Expand& expand) {
    std::vector<std::vector<Node>> found(divide_up(parents, slice));
    parallel_for(threads, found.size(),
                 [&](std::size_t i) { found[i] = expand(i * slice, std::min(parents, (i + 1) * slice)); });
    std::vector<Node> all = std::move(found.front());
    for (std::size_t i = 1; i < found.size(); ++i) all.insert(all.end(), found[i].begin(), found[i].end());
    return all;
}

/// Replaces `ranking` with the items whose `cost_of(item)` is within the limit.
template <class Item, class Cost>
void rank(const std::vector<Item>& items, const Cost& cost_of, float limit, RankedIndices& ranking) {
    ranking.clear();
    ranking.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const float cost = cost_of(items[i]); cost <= limit) ranking.emplace_back(cost, i);
    }
    std::ranges::sort(ranking);
}

/// Keeps the best `width` of the first `most_considered`. Candidates that are alike tend to fail together, so each is
/// first charged `crowding(index) / width` for the better ones like it. An empty `crowding` drops it as a repeat.
template <class Crowding>
void keep_best_and_varied(RankedIndices& ranking, std::size_t width, std::size_t most_considered,
                          const Crowding& crowding) {
    std::size_t considered = 0;
    for (std::size_t i = 0; i < ranking.size() && considered < most_considered; ++i) {
        const auto [cost, index] = ranking[i];
        if (const std::optional<float> charge = crowding(index)) {
            ranking[considered++] = {cost + *charge / static_cast<float>(width), index};
        }
    }
    ranking.resize(considered);
    std::ranges::sort(ranking);
    ranking.resize(std::min(width, considered));
}

}  // namespace tetris::paint
