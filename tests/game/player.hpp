#pragma once

#include "game/game.hpp"
#include "support.hpp"

namespace tetris::test {

/// Deals I, L, J, T, O, S, Z, so that a test knows its pieces.
inline Rules in_order(Rules rules = modern_rules()) {
    rules.dealing = Dealing::cycle;
    return rules;
}

struct Player {
    explicit Player(const Rules& rules = in_order(), const Handling& handling = {}) : game(rules, handling, 1) {}
    Player(const Rules& rules, const Rows& rows) : game(Position(rules, field_from(rows), Dealer(rules, 1), 1), {}) {}

    void press(Button button) { game.apply({now, button, true}); }
    void release(Button button) { game.apply({now, button, false}); }
    void tap(Button button, int times = 1) {
        for (int i = 0; i < times; ++i) {
            press(button);
            release(button);
        }
    }
    void wait(Milliseconds time) { game.advance_to(now += time); }
    void land() { tap(Button::soft_drop, 25); }
    [[nodiscard]] int x() const { return game.piece().pivot.x; }
    [[nodiscard]] int y() const { return game.piece().pivot.y; }
    [[nodiscard]] int pieces() const { return game.tally().pieces; }

    Game game;
    Milliseconds now{};
};

/// As a beginner looks for a place: sweep across, step back from the wall, turn, and sweep again. A hundred moves try
/// them all.
inline Button sweeping(int move) {
    move %= 24;
    if (move == 23) return Button::turn;
    return move >= 9 && move < 19 ? Button::right : Button::left;
}

}  // namespace tetris::test
