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
    /// It must not have run out.
    Tetromino deal(const Rules& rules, const Stack& stack);
    [[nodiscard]] const std::vector<Tetromino>& preview() const { return preview_; }
    /// These come first, in place of any that were put first before. The preview grows to show them all.
    void lead_with(std::span<const Tetromino> pieces);

private:
    Tetromino draw(Dealing dealing);

    std::optional<Random> random_;
    std::array<Tetromino, all_tetrominoes.size()> bag_ = all_tetrominoes;
    std::size_t next_in_bag_ = 0;
    std::vector<Tetromino> preview_;
    std::ptrdiff_t leading_ = 0;
    std::vector<Tetromino> unseen_;  ///< Of a given order, the next one last.
};

}  // namespace tetris
