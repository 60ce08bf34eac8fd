#include "bot/bot_pilot.hpp"

#include <algorithm>

#include "bot/planner.hpp"

namespace tetris::bot {

std::optional<Input> BotPilot::next_input(const Game& game) {
    const bool must_release = !inputs_.empty() && !inputs_.front().pressed;
    if (!must_release && (inputs_.empty() || planned_piece_ != game.tally().pieces)) plan(game);
    return inputs_.front();
}

void BotPilot::plan(const Game& game) {
    planned_piece_ = game.tally().pieces;
    inputs_.clear();
    const auto tap = [this](Milliseconds time, Button button) {
        inputs_.push_back({time, button, true});
        inputs_.push_back({time, button, false});
    };
    if (const std::optional<Plan> plan = plan_move(game.position(), width_)) {
        // Spread out for the eye, but all before gravity moves the piece from where it was planned for.
        const auto first_fall = std::chrono::floor<Milliseconds>(game.rules().gravity(game.tally().level));
        const Milliseconds time_to_steer = std::min({step_, first_fall, Milliseconds(400)}) * 3 / 4;
        const std::vector<Button> buttons = buttons_to_reach(game.position(), plan->landing, plan->hold_first);
        for (int i = 0; i < std::ssize(buttons); ++i) {
            tap(game.elapsed() + time_to_steer * (i + 1) / std::ssize(buttons), buttons[i]);
        }
    }
    tap(game.elapsed() + step_, Button::hard_drop);
}

Match bot_match(const Setup& setup) {
    const Milliseconds step = std::chrono::floor<Milliseconds>(setup.rules().drop_interval.value_or(Milliseconds(300)));
    // It must think faster than it plays, and by a rule that gives the same game on every machine.
    const auto width = std::clamp<Milliseconds::rep>(4 * step.count(), 4, 48);
    return Match(setup, std::make_unique<BotPilot>(step, static_cast<int>(width)));
}

}  // namespace tetris::bot
