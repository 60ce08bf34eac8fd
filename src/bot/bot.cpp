#include "bot/bot.hpp"

#include <algorithm>

#include "game/game.hpp"

namespace tetris::bot {
namespace {

struct Level {
    Milliseconds time_per_piece;
    Skill skill;
};

/// Chosen so that each beats the one before it nearly every time.
constexpr std::array<Level, Opponent::strongest> levels{{
    {Milliseconds(2200), {.style = Style::any_lines, .width = 1, .depth = 1, .sloppiness = 700}},
    {Milliseconds(1400), {.style = Style::four_lines, .width = 1, .depth = 1, .sloppiness = 120}},
    {Milliseconds(900), {.style = Style::four_lines, .width = 4, .depth = 3}},
    {Milliseconds(600), {.style = Style::spins, .width = 8, .depth = 4}},
    {Milliseconds(350), {.style = Style::spins, .width = 32}},
}};

/// As quick as a strong player, and slow enough to follow by eye.
constexpr Milliseconds usual_time_per_piece{300};

// The bot must think faster than it plays, by a rule that gives the same game on every machine. So the width of its
// beam search follows its pace. Looking for spins makes each unit of width cost more.
constexpr int width_for_each_millisecond = 4;
constexpr int widest_with_spins = 32;
constexpr int widest_without_spins = 48;

Suggestion suggest(const Position& position, const Skill& skill) {
    const std::optional<Plan> plan = plan_move(position, skill);
    if (!plan) return {};
    return {.route = route_of(*plan, position, skill.style), .landing = plan->landing, .spin = plan->spin};
}

Suggestion suggest_step(const Position& position, const Skill& skill) {
    // In such a game a piece may appear over the stack, and then it can only be dropped.
    const bool is_free = position.rules().rotation->fits(position.field().stack(), position.piece());
    const Plan plan = (is_free ? plan_move(position, skill) : std::nullopt).value_or(Plan{.landing = position.piece()});
    const ControllerMove move{.direction = plan.landing.direction, .x = plan.landing.pivot.x, .holds = plan.hold_first};
    return {.edit = Edit{.kind = Edit::Kind::step, .move = move}};
}

}  // namespace

void Bot::ask_in(const Game& game) { thinking_.start(game.steps() ? suggest_step : suggest, game.position(), skill_); }

void Bot::ask(const Position& position) { thinking_.start(suggest, position, skill_); }

Seat full_strength(const Rules& rules, JobRunner& runner) {
    const auto time = std::chrono::floor<Milliseconds>(rules.drop_interval.value_or(usual_time_per_piece));
    const Style style = style_for(rules);
    const int widest = style == Style::spins ? widest_with_spins : widest_without_spins;
    const int width = std::min(width_for_each_millisecond * static_cast<int>(time.count()), widest);
    return {std::make_shared<Bot>(runner, Skill{style, width}), time};
}

Seat opponent_of_level(int level, const Rules& rules, JobRunner& runner) {
    auto [time, skill] = levels[level - 1];
    if (skill.style == Style::spins) skill.style = style_for(rules);
    return {std::make_shared<Bot>(runner, skill), time};
}

Milliseconds time_per_piece(const Opponent& opponent) {
    return levels[opponent.level - 1].time_per_piece * 100 / opponent.pace_percent;
}

std::array<Seat, 2> seats_for(const Setup& setup, bool bot_has_first_seat, JobRunner& runner) {
    std::array<Seat, 2> seats;
    if (bot_has_first_seat) seats[0] = full_strength(setup.rules(), runner);
    if (setup.seats() == 2 && setup.opponent.kind == Opponent::Kind::bot)
        seats[1] = {opponent_of_level(setup.opponent.level, setup.rules(), runner).adviser,
                    time_per_piece(setup.opponent)};
    return seats;
}

}  // namespace tetris::bot
