#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "paint/search/moves.hpp"

namespace tetris::paint {

/// Threads share a layer in slices of this many states.
inline constexpr std::size_t parents_a_task = 16;

struct SearchOptions {
    int width = 100;
    int retries = 0;                 ///< How often it may backtrack at one hard row.
    int first_row = 0;               ///< The rows below this one are taken as painted.
    std::optional<int> enough_rows;  ///< It succeeds once this many rows are finished.
    /// Called from time to time with the rows finished so far. It may throw to stop the search.
    std::function<void(int)> on_progress;
    unsigned threads = 0;                                              ///< 0 is one for each core.
    std::size_t most_nodes = std::numeric_limits<std::size_t>::max();  ///< It gives up after this many.
};

struct SearchResult {
    std::vector<Move> moves;  ///< Empty if the search failed.
    int rows_done = 0;        ///< The most rows that were ever finished.
    std::size_t nodes = 0;  ///< The states that got the network's score. Almost any change to the search changes this.
    std::size_t widest_layer = 0;  ///< The most states that were expanded side by side.

    [[nodiscard]] bool solved() const { return !moves.empty(); }
};

/// Backtracking for a stalled search. The mistake was usually made a row or two earlier, by a beam too narrow to keep
/// the state that was needed. So each set-back at a hard row goes further back and widens the beam, until that row is
/// well past.
class Setbacks {
public:
    explicit Setbacks(int most_at_one_row)
        : most_at_one_row_(most_at_one_row), left_in_all_(hard_rows * most_at_one_row) {}

    /// Starts one more set-back, for a stall with so many rows finished. False if the search should give up.
    [[nodiscard]] bool try_again(int rows_done) {
        if (at_hard_row_ == most_at_one_row_ || left_in_all_ == 0) return false;
        hard_row_ = rows_done;
        ++at_hard_row_;
        --left_in_all_;
        return true;
    }
    /// The row after the hard one is shaped by it, so the beam stays wide until both are finished.
    void note_progress(int rows_done) {
        if (rows_done >= hard_row_ + 2) at_hard_row_ = 0;
    }

    [[nodiscard]] bool in_force() const { return at_hard_row_ > 0; }
    [[nodiscard]] int rows_back() const { return 2 * at_hard_row_; }
    /// Four times as wide for each set-back.
    [[nodiscard]] std::size_t widened(std::size_t width) const { return width << (2 * at_hard_row_); }

private:
    /// A picture that is hard all the way up must not take for ever, so there are set-backs for only this many rows.
    static constexpr int hard_rows = 4;

    int most_at_one_row_;
    int left_in_all_;
    int hard_row_ = 0;
    int at_hard_row_ = 0;
};

/// Looks for few hard drops that leave exactly the target. The result does not depend on the number of threads.
SearchResult beam_search(const Target& target, const SearchOptions& options);

}  // namespace tetris::paint
