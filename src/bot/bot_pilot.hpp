#pragma once

#include <deque>
#include <future>

#include "bot/planner.hpp"
#include "game/match.hpp"

namespace tetris::bot {

/// Plays by pressing the buttons that a person would, one piece a step. It thinks on a thread of its own while the
/// game's time passes, and the game is the same however long that takes.
class BotPilot : public Pilot {
public:
    BotPilot(Milliseconds step, const Skill& skill) : step_(step), skill_(skill) {}

    std::optional<Input> next_input(const Game& game) override;
    void on_input_made() override { inputs_.pop_front(); }

private:
    void begin_thinking(const Game& game);
    void schedule(const Game& game, const std::vector<Button>& route);
    void tap(Milliseconds time, Button button);

    Milliseconds step_;
    Skill skill_;
    std::deque<Input> inputs_;
    int planned_piece_ = -1;  ///< How many pieces had locked when it began to think.
    Milliseconds began_{};
    Milliseconds time_to_steer_{};
    std::future<std::vector<Button>> route_;
};

Match bot_match(Setup setup, Milliseconds step, const Skill& skill);
/// At full strength. Its step is the drop interval where that is fixed.
Match bot_match(const Setup& setup);

}  // namespace tetris::bot
