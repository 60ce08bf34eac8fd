// The bot is repeatable, so a few totals pin all that it does. A change that is meant to leave its play alone must
// leave these alone. After any other, compare the benchmarks, and then copy in the new figures.

#include <tuple>

#include "bot/planner.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

/// The score, the number of presses, and a hash of every landing and route, over a few short games on rough fields.
std::tuple<std::int64_t, std::size_t, std::uint64_t> bot_signature(const bot::Skill& skill) {
    std::int64_t score = 0;
    std::size_t presses = 0;
    std::uint64_t hash = 0;
    const auto mix = [&](auto number) { hash = scrambled(hash + static_cast<std::uint64_t>(number) + 1); };
    for (int seed = 1; seed <= 4; ++seed) {
        Rules rules = modern_rules();
        rules.obstacle_rows = 2 * (seed - 1);
        rules.obstacle_percent = 50;
        Position position(rules, starting_field(rules, seed), Dealer(rules, seed), seed);
        for (int piece = 0; piece < 40 && !position.ending(); ++piece) {
            if (piece == 20) position.receive(seed);
            const bot::Plan plan = bot::plan_move(position, skill).value();
            for (const Button button : bot::route_of(plan, position, skill.style)) {
                mix(button);
                ++presses;
            }
            for (const int number : {plan.landing.direction, plan.landing.pivot.x, plan.landing.pivot.y}) mix(number);
            if (plan.hold_first) position.hold();
            position.place(plan.landing, plan.spin);
        }
        score += position.tally().score;
    }
    return {score, presses, hash % 1'000'000'000};
}

}  // namespace

TEST_CASE("The bot keeps its signature in every style") {
    using enum bot::Style;
    const auto check = [](const bot::Skill& skill, std::int64_t score, std::size_t presses, std::uint64_t hash) {
        CAPTURE(static_cast<int>(skill.style), skill.sloppiness);
        const auto [its_score, its_presses, its_hash] = bot_signature(skill);
        CHECK(its_score == score);
        CHECK(its_presses == presses);
        CHECK(its_hash == hash);
    };
    check({.style = four_lines, .width = 12}, 16600, 600, 783227511);
    check({.style = any_lines, .width = 12}, 14550, 590, 272653401);
    check({.style = spins, .width = 12}, 36550, 586, 744399504);
    check({.style = four_lines, .width = 1, .depth = 1, .sloppiness = 120}, 12750, 594, 363458220);
}
