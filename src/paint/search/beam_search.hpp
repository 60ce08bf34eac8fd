#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "paint/search/moves.hpp"

namespace tetris::paint {

/// Threads share a layer in slices of this many states.
inline constexpr std::size_t parents_a_task = 16;

struct SearchOptions {
    int width = 100;
    int retries = 0;                 ///< How often a stalled search may go back some rows and widen.
    int first_row = 0;               ///< The rows below are taken as painted.
    std::optional<int> enough_rows;  ///< Succeed as soon as this many are finished.
    /// Called from time to time with the rows finished so far. It may throw to stop the search.
    std::function<void(int)> on_progress;
    unsigned threads = 0;  ///< 0 is one for each core.
};

struct SearchResult {
    std::vector<Move> moves;  ///< Empty if the search failed.
    int rows_done = 0;        ///< The most rows that were ever finished.
    std::size_t nodes = 0;    ///< The states that got a full score. Almost any change to the search changes this.

    [[nodiscard]] bool solved() const { return !moves.empty(); }
};

/// Looks for few hard drops that leave exactly the target. The result does not depend on the number of threads.
SearchResult beam_search(const Target& target, const SearchOptions& options);

}  // namespace tetris::paint
