#include "bot/bot_pilot.hpp"

#include <algorithm>

namespace tetris::bot {

std::optional<Input> BotPilot::next_input(const Game& game) {
    const bool must_release = !inputs_.empty() && !inputs_.front().pressed;
    if (must_release) return inputs_.front();
    if (planned_piece_ != game.tally().pieces || (inputs_.empty() && !route_.valid())) {
        begin_thinking(game);
    } else if (inputs_.empty()) {
        schedule(game, route_.get());
    }
    return inputs_.front();
}

void BotPilot::begin_thinking(const Game& game) {
    planned_piece_ = game.tally().pieces;
    began_ = game.elapsed();
    // Spread out for the eye, but all before gravity moves the piece from where it was planned for.
    const auto first_fall = std::chrono::floor<Milliseconds>(game.rules().gravity(game.tally().level));
    time_to_steer_ = std::min({step_, first_fall, Milliseconds(800)}) * 3 / 4;
    route_ = std::async(std::launch::async, [position = game.position(), skill = skill_] {
        const std::optional<Plan> plan = plan_move(position, skill);
        return plan ? route_of(*plan, position, skill.style) : std::vector<Button>();
    });
    // Letting go of a button that is up does nothing, but marks the time at which the answer is wanted.
    inputs_ = {{began_ + time_to_steer_ / 3, Button::half_turn, false}};
}

void BotPilot::schedule(const Game& game, const std::vector<Button>& route) {
    const auto steering = std::ranges::find(route, Button::soft_drop) - route.begin();
    for (int i = 0; i < steering; ++i) tap(began_ + time_to_steer_ * (steering + 2 * i + 2) / (3 * steering), route[i]);

    // A tuck or a spin waits for the end of the step, unless the piece would land first.
    const int rows_to_land = std::max(0, game.piece().pivot.y - game.field().stack().height() - 2);
    const auto landing = std::chrono::floor<Milliseconds>(rows_to_land * game.rules().gravity(game.tally().level));
    const Milliseconds time_below = std::min(step_ / 4, Milliseconds(240));
    Milliseconds time = began_ + std::clamp(landing, time_to_steer_, step_ - time_below);
    for (auto i = steering; i < std::ssize(route); ++i) {
        tap(time, route[i]);
        time += std::max(Milliseconds(2), time_below / (std::ssize(route) - steering));
    }
    tap(std::max(time, began_ + step_), Button::hard_drop);
}

void BotPilot::tap(Milliseconds time, Button button) {
    inputs_.push_back({time, button, true});
    // The instant soft drop acts once its key has been down for any time at all.
    inputs_.push_back({time + Milliseconds(button == Button::soft_drop ? 1 : 0), button, false});
}

Match bot_match(Setup setup, Milliseconds step, const Skill& skill) {
    setup.handling = {.soft_drop_ms = 0};
    return Match(setup, std::make_unique<BotPilot>(step, skill));
}

Match bot_match(const Setup& setup) {
    const Rules rules = setup.rules();
    const Milliseconds step = std::chrono::floor<Milliseconds>(rules.drop_interval.value_or(Milliseconds(300)));
    // It must think faster than it plays, and by a rule that gives the same game on every machine.
    const Style style = style_for(rules);
    const auto width = std::clamp<Milliseconds::rep>(4 * step.count(), 4, style == Style::spins ? 32 : 48);
    return bot_match(setup, step, {style, static_cast<int>(width)});
}

}  // namespace tetris::bot
