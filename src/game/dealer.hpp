#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

/// Deals the pieces of a game, and shows as many of the coming ones as the rules allow.
class Dealer {
public:
    Dealer(const Rules& rules, std::uint64_t seed);
    /// Deals these pieces and no more, and shows them no sooner than it would any others.
    Dealer(const Rules& rules, std::span<const Tetromino> order);
    /// Deals these pieces and no more, and shows them all.
    explicit Dealer(std::vector<Tetromino> pieces) : preview_(std::move(pieces)) {}

    [[nodiscard]] bool has_run_out() const { return !random_ && preview_.empty() && unseen_.empty(); }
    /// Takes the next piece. The dealer must not have run out.
    Tetromino deal(const Rules& rules, const Stack& stack);
    [[nodiscard]] const std::vector<Tetromino>& preview() const { return preview_; }
    /// What the bag still has after the preview. It is sorted, so as to tell no more than a player could count.
    [[nodiscard]] std::vector<Tetromino> rest_of_bag() const;

    /// Puts these pieces first in the queue, in place of any that were put there before. The preview grows to show
    /// them.
    void lead_with(std::span<const Tetromino> pieces);

private:
    friend struct Members;
    static constexpr int member_count = 6;

    Tetromino draw(Dealing dealing);

    std::optional<Random> random_;
    std::array<Tetromino, all_tetrominoes.size()> bag_ = all_tetrominoes;
    std::size_t next_in_bag_ = 0;
    std::vector<Tetromino> preview_;
    std::ptrdiff_t leading_ = 0;     ///< How many pieces from `lead_with` are still in the preview.
    std::vector<Tetromino> unseen_;  ///< The rest of a given order, with the next piece last.
};

}  // namespace tetris
