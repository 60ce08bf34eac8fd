#pragma once

#include <cstdint>
#include <deque>

#include "core/random.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

/// Deals the pieces of a game, and shows as many of the coming ones as the rules allow.
class Dealer {
public:
    Dealer(const Rules& rules, std::uint64_t seed);

    Tetromino deal(const Rules& rules, const Stack& stack);
    [[nodiscard]] const std::deque<Tetromino>& preview() const { return preview_; }

private:
    Tetromino draw(Dealing dealing);

    Random random_;
    std::array<Tetromino, all_tetrominoes.size()> bag_ = all_tetrominoes;
    std::size_t next_in_bag_ = 0;
    std::deque<Tetromino> preview_;
};

}  // namespace tetris
