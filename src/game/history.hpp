#pragma once

#include <deque>
#include <utility>

#include "game/position.hpp"

namespace tetris {

/// How a game stood as each piece appeared, for undo and redo.
class History {
public:
    static constexpr std::size_t most_undos = 500;

    explicit History(Position start) : positions_{std::move(start)} {}

    /// What had been undone is forgotten.
    void add(const Position& position) {
        while (can_redo()) positions_.pop_back();
        if (now_ == most_undos) positions_.pop_front();
        positions_.push_back(position);
        now_ = positions_.size() - 1;
    }
    /// With nowhere to go, each gives the start of the piece in play.
    const Position& undo() { return positions_[can_undo() ? --now_ : now_]; }
    const Position& redo() { return positions_[can_redo() ? ++now_ : now_]; }

    /// The start of the piece in play.
    [[nodiscard]] const Position& now() const { return positions_[now_]; }
    [[nodiscard]] bool can_undo() const { return now_ > 0; }
    [[nodiscard]] bool can_redo() const { return now_ + 1 < positions_.size(); }

private:
    std::deque<Position> positions_;
    std::size_t now_ = 0;
};

}  // namespace tetris
