#pragma once

#include <deque>

#include "game/match.hpp"

namespace tetris::bot {

/// Plays by pressing the buttons that a person would, one piece a step.
class BotPilot : public Pilot {
public:
    /// `width` is how many lines of play it follows.
    BotPilot(Milliseconds step, int width) : step_(step), width_(width) {}

    std::optional<Input> next_input(const Game& game) override;
    void on_input_made() override { inputs_.pop_front(); }

private:
    void plan(const Game& game);

    Milliseconds step_;
    int width_;
    std::deque<Input> inputs_;
    int planned_piece_ = -1;  ///< How many pieces had locked when the inputs were planned.
};

/// A match for the bot at full strength. Its step is the drop interval where that is fixed.
Match bot_match(const Setup& setup);

}  // namespace tetris::bot
