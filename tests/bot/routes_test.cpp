
#include <algorithm>

#include "bot/bot.hpp"
#include "bot/bot_game.hpp"
#include "game/placements.hpp"
#include "game/route_search.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

Position after_route(Position played, const std::vector<Button>& route) {
    for (const Button button : route) {
        if (button == Button::soft_drop) played.hard_drop();
        if (button == Button::left || button == Button::right) played.shift(button == Button::left ? -1 : 1);
        if (button == Button::turn) played.turn(Turn::clockwise);
        if (button == Button::turn_back) played.turn(Turn::counter_clockwise);
    }
    played.hard_drop();
    return played;
}

}  // namespace

TEST_CASE("Every route leads to its landing and its spin, and no hard drop is missed") {
    Random random(2);
    const Rules rules = modern_rules();
    int spins = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Rules rough = rules;
        rough.obstacle_rows = random.below(8);
        rough.obstacle_percent = 45;
        const Position start(rules, starting_field(rough, trial),
                             Dealer(std::vector{trial % 2 == 0 ? Tetromino::T : random.tetromino()}));
        RouteSearch moves(rules, start.field().stack(), start.piece(), RouteSearch::Keys::taps_and_soft_drop);
        for (const RouteSearch::Landing& landing : moves.landings()) {
            const Position played = after_route(start, buttons_of(moves.route_to(landing.step)));
            REQUIRE(played.piece() == landing.piece);
            REQUIRE(played.spin() == landing.spin);
            spins += landing.spin == Spin::none ? 0 : 1;
        }
        for_each_hard_drop(rules, start.field().stack(), start.piece(), [&](const Piece& dropped) {
            REQUIRE(std::ranges::any_of(moves.landings(), [&](const RouteSearch::Landing& landing) {
                return std::ranges::is_permutation(rules.rotation->cells(landing.piece),
                                                   rules.rotation->cells(dropped));
            }));
        });
    }
    CHECK(spins > 20);
}

TEST_CASE("The bot takes a T-spin double") {
    Position position(modern_rules(), field_from({"####......", "###...####", "####.#####"}),
                      Dealer(std::vector{Tetromino::T}));
    const bot::Plan plan = bot::plan_move(position, {bot::Style::spins}).value();
    const Clear clear = position.place(plan.landing, plan.spin);
    CHECK(clear.lines == 2);
    CHECK(clear.spin == Spin::full);
}

TEST_CASE("The bot spins by real presses, also at the fastest gravity") {
    for (const int level : {1, 15}) {
        const Match match = test::bot_game({.changes = {.piece_limit = 35}, .seed = 3, .first_level = level});
        CHECK(match.game().ending() == Ending::pieces);
        CHECK(match.game().tally().spins >= 2);
    }
}
