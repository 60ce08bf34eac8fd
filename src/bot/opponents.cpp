#include "bot/opponents.hpp"

#include <array>

#include "bot/bot_pilot.hpp"

namespace tetris::bot {
namespace {

struct Level {
    int step_ms;
    Skill skill;
};

constexpr std::array<Level, Opponent::strongest> opponents{{
    {2200, {.style = Style::any_lines, .width = 1, .depth = 1, .sloppiness = 700}},
    {1400, {.style = Style::four_lines, .width = 1, .depth = 1, .sloppiness = 120}},
    {900, {.style = Style::four_lines, .width = 4, .depth = 3}},
    {600, {.style = Style::spins, .width = 8, .depth = 4}},
    {350, {.style = Style::spins, .width = 32}},
}};

}  // namespace

Match opponent_match(const Setup& setup, int opponent) {
    auto [step_ms, skill] = opponents[opponent - 1];
    if (skill.style == Style::spins) skill.style = style_for(setup.rules());
    return bot_match(setup, Milliseconds(step_ms), skill);
}

Series new_series(const Setup& setup, bool bot_has_first_seat) {
    return {setup, [bot_has_first_seat](const Setup& seated, std::size_t seat) {
                if (seat == 0) return bot_has_first_seat ? bot_match(seated) : Match(seated);
                return seated.is_between_friends() ? Match(seated) : opponent_match(seated, seated.opponent.level);
            }};
}

}  // namespace tetris::bot
