#include "game/finesse.hpp"

#include <algorithm>
#include <map>

#include "game/player.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;

namespace {

void strike(Player& player, KeyStroke stroke) {
    player.press(stroke.button);
    if (stroke.to_the_wall) player.wait(151ms);
    player.release(stroke.button);
}

Player with_piece(Rules rules, Tetromino type) {
    rules.side_step.reset();
    rules.drop_interval = 1h;
    Player player;
    player.game = {Position(rules, rules.empty_field(), Dealer({type, type})), {.repeat_rate_ms = 0}};
    return player;
}

struct Tried {
    int presses;
    Player player;
};
using Landings = std::map<Rows, std::vector<Tried>>;

/// Every sequence of up to `most` presses in a real game, by the stack that its drop leaves.
void try_presses(const Player& player, int presses, int most, Landings& landings) {
    Player dropped = player;
    dropped.tap(Button::hard_drop);
    std::vector<Tried>& tried = landings[rows_of(dropped.game.field())];
    if (std::ranges::find(tried, presses, &Tried::presses) == tried.end()) tried.push_back({presses, player});
    if (presses == most) return;
    for (const KeyStroke stroke : {KeyStroke{Button::left},
                                   {Button::left, true},
                                   {Button::right},
                                   {Button::right, true},
                                   {Button::turn},
                                   {Button::turn_back}}) {
        Player next = player;
        strike(next, stroke);
        try_presses(next, presses + 1, most, landings);
    }
}

}  // namespace

TEST_CASE("Finesse agrees with a plain search over key presses for every piece, column and direction") {
    for (const auto& [rules, most] : {std::pair(modern_rules(), 4), {classic_rules(), 5}}) {
        std::size_t places = 0;
        for (const Tetromino type : all_tetrominoes) {
            Landings landings;
            try_presses(with_piece(rules, type), 0, most, landings);
            places += landings.size();
            for (auto& [stack, tried] : landings) {
                CAPTURE(stack);
                const int fewest = std::ranges::min_element(tried, {}, &Tried::presses)->presses;
                for (auto& [presses, player] : tried) {
                    CHECK(std::ssize(fewest_presses(rules, player.game.piece()).value()) == fewest);
                    player.tap(Button::hard_drop);
                    CHECK(player.game.stats().finesse_faults == (presses > fewest ? 1 : 0));
                }
            }
        }
        CHECK(places == 3 * 17 + 3 * 34 + 9);
    }
}

TEST_CASE("A tuck is not judged, and a hold starts the count again") {
    Player player(in_order(), {"###.......", ".........."});
    player.tap(Button::right, 2);
    player.land();
    player.tap(Button::left, 5);
    player.tap(Button::hard_drop);
    player.tap(Button::turn, 3);
    player.tap(Button::hold);
    player.tap(Button::hard_drop);
    CHECK(player.game.stats().finesse_faults == 0);
    CHECK(player.game.stats().keys == 38);
    player.tap(Button::turn, 3);
    player.tap(Button::hard_drop);
    CHECK(player.game.stats().finesse_faults == 1);
}

TEST_CASE("A split is taken at each even stage of the goal") {
    Rules rules = in_order();
    rules.limits.lines = 8;
    Player player(rules, Rows(5, "#####.####"));
    player.wait(700ms);
    player.tap(Button::turn);
    player.tap(Button::hard_drop);
    const std::int64_t score = player.game.tally().score;
    CHECK(player.game.stats().splits == std::vector<Split>{{2, 700ms, score}, {4, 700ms, score}});
}
