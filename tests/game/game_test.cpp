#include <set>

#include "game/match.hpp"
#include "game/player.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;
using enum Button;
using enum Tetromino;

TEST_CASE("A piece steps into view, falls a row a second, and locks 500 ms after landing") {
    Player player;
    CHECK(player.y() == 19);
    player.wait(1001ms);
    CHECK(player.y() == 18);
    player.land();
    CHECK(player.game.tally().score == 18);
    player.wait(500ms);
    CHECK(player.pieces() == 0);
    player.wait(1ms);
    CHECK(rows_of(player.game.field()) == Rows{"...IIII..."});
}

TEST_CASE("Gravity follows the guideline's curve") {
    CHECK(modern_rules().gravity(2).count() / 100 == 7930);
    CHECK(modern_rules().gravity(10).count() == 64151);
    CHECK(modern_rules().gravity(99) == modern_rules().gravity(20));
}

TEST_CASE("The lock delay restarts on a move, and at the fifteenth the piece locks") {
    Player player;
    player.land();
    for (int move = 0; move < 15; ++move) {
        player.wait(400ms);
        REQUIRE(player.pieces() == 0);
        player.tap(move % 2 == 0 ? left : right);
    }
    player.wait(1ms);
    CHECK(player.pieces() == 1);
}

TEST_CASE("Sliding on and off a ledge cannot stall for ever") {
    Player player(in_order(), {"####......"});
    player.land();
    for (int slide = 0; slide < 8; ++slide) {
        REQUIRE(player.pieces() == 0);
        player.tap(right);
        player.wait(100ms);
        player.tap(left);
        player.wait(100ms);
    }
    CHECK(player.pieces() == 1);
}

TEST_CASE("Each bag holds all seven pieces, and a seed always deals the same ones") {
    Rules rules = modern_rules();
    rules.preview = 69;
    const Game game(rules, {}, 7);
    std::string dealt(1, letter_of(game.piece().type));
    for (const Tetromino type : game.position().preview()) dealt += letter_of(type);
    for (std::size_t bag = 0; bag < dealt.size(); bag += 7) CHECK(std::set(&dealt[bag], &dealt[bag] + 7).size() == 7);
    CHECK(dealt.substr(0, 14) == "OSZJTILJZILSTO");
}

TEST_CASE("Hold works once a piece") {
    Player player;
    player.tap(hold, 2);
    CHECK(player.game.position().held() == I);
    CHECK(player.game.piece().type == L);
    player.tap(hard_drop);
    player.tap(hold);
    CHECK(player.game.position().held() == J);
    CHECK(player.game.piece().type == I);
}

TEST_CASE("A held key repeats after the delay, at the rate") {
    Player player(in_order(), Handling{100, 20, 30});
    player.press(left);
    player.wait(100ms);
    CHECK(player.x() == 3);
    player.wait(21ms);
    CHECK(player.x() == 1);
}

TEST_CASE("A rate of zero goes all the way, and a charged key moves the next piece too") {
    Player player(in_order(), Handling{100, 0, 0});
    player.press(right);
    player.press(soft_drop);
    player.wait(101ms);
    CHECK(player.game.piece().pivot == Point{7, 0});
    player.tap(hard_drop);
    CHECK(player.x() == 8);
}

TEST_CASE("Tapping the opposite direction does not cancel a held one") {
    Player player;
    player.press(left);
    player.wait(400ms);
    player.tap(right);
    CHECK(player.x() == 2);
    player.wait(400ms);
    CHECK(player.x() == 1);
}

TEST_CASE("A tap shorter than a frame is not lost") {
    Player player;
    player.tap(right, 2);
    player.wait(900ms);
    CHECK(player.x() == 6);
}

TEST_CASE("A hard drop just after a piece locked by itself does not slam the next") {
    Player player;
    player.land();
    player.wait(540ms);
    player.tap(hard_drop);
    CHECK(player.pieces() == 1);
    player.wait(Game::hard_drop_guard);
    player.tap(hard_drop, 2);
    CHECK(player.pieces() == 3);
}

TEST_CASE("One press drops one piece, however long it is held") {
    Player player;
    for (int repeat = 0; repeat < 20; ++repeat) {
        player.press(hard_drop);
        player.wait(30ms);
    }
    CHECK(player.pieces() == 1);
}

TEST_CASE("The frame rate does not change the game") {
    const auto after_a_minute = [](Milliseconds frame) {
        Player player(classic_rules());
        player.press(left);
        while (player.now < 12s) player.wait(frame);
        return std::pair(player.game.field(), player.game.piece());
    };
    CHECK(after_a_minute(1ms).first.stack().height() > 0);
    CHECK(after_a_minute(1ms) == after_a_minute(16ms));
    CHECK(after_a_minute(1ms) == after_a_minute(3000ms));
}

TEST_CASE("A T turned into a slot scores a T-spin, unless it moves afterwards") {
    Player player(in_order(), {"...#......",  //
                               "###...####",  //
                               "####.#####"});
    // Put the I, L and J out of the way.
    for (const auto& [side, steps] : {std::pair(right, 3), std::pair(left, 3), std::pair(right, 4)}) {
        player.tap(side, steps);
        player.tap(hard_drop);
    }
    player.tap(turn);
    player.land();
    player.tap(turn);
    player.game.take_events();
    player.tap(hard_drop);
    const Clear clear = player.game.take_events().at(1).clear;
    CHECK(clear.spin == Spin::full);
    CHECK(clear.points == 1200);
}

TEST_CASE("Back-to-back, combos, levels and perfect clears score by the guideline") {
    const Rules rules = modern_rules();
    const Stack some = field_from({"#........."}).stack();
    Tally tally;
    CHECK(tally.count_lock(rules, 0b1111, Spin::none, some).points == 800);
    CHECK(tally.count_lock(rules, 0b11, Spin::mini, some).points == 600 + 50);
    CHECK(tally.count_lock(rules, 0, Spin::full, some).points == 400);
    CHECK(tally.count_lock(rules, 0b1111, Spin::none, Stack(10, 40)).points == 1200 + 3200);
    CHECK(tally.level == 2);
    CHECK(tally.count_lock(rules, 0b1, Spin::none, some).points == 2 * (100 + 50));
    CHECK(tally.count_lock(rules, 0b1111, Spin::none, some).points == 2 * (800 + 100));
}

TEST_CASE("A modern piece may lock partly above the field, and a classic one may not") {
    const Rows tower(19, "###...####");
    for (const bool classic : {false, true}) {
        Player player(in_order(classic ? classic_rules() : modern_rules()), tower);
        player.tap(left, 3);
        player.tap(hard_drop);
        player.tap(right, 4);
        player.tap(hard_drop);
        CHECK(player.game.ending().has_value() == classic);
    }
}

TEST_CASE("A piece that locks wholly above the field ends the game") {
    Player player(in_order(), Rows(20, "#########."));
    player.tap(left, 3);
    player.tap(hard_drop);
    CHECK(player.game.ending() == Ending::top_out);
    CHECK_FALSE(player.game.next_change());
}

TEST_CASE("Classic counts in frames: a row in 10, a side step in 7, a lock after 5 failed falls") {
    Player player(in_order(classic_rules()));
    player.tap(turn_back);
    player.tap(half_turn);
    CHECK(player.game.piece().direction == 0);
    CHECK(player.game.position().preview().size() == 1);
    player.press(right);
    player.wait(230ms);
    CHECK(player.game.piece().pivot == Point{6, 18});
    player.wait(Milliseconds((19 + 5) * 1000 / 6) - player.now - 1ms);
    CHECK(player.pieces() == 0);
    player.wait(2ms);
    CHECK(player.pieces() == 1);
}

TEST_CASE("In the contest a blocked piece restores the level's start and costs 500") {
    Player player(contest_rules(3));
    const Playfield start = player.game.field();
    CHECK(start.stack().height() == 10);
    while (player.game.tally().top_outs == 0) player.tap(hard_drop);
    CHECK(player.game.field() == start);
    CHECK(player.game.tally().score < -400);
    CHECK_FALSE(player.game.ending());
}

TEST_CASE("Hate never deals the piece that would clear the well") {
    Rules rules = modern_rules();
    rules.dealing = Dealing::hate;
    const Player player(rules, Rows(4, "#########."));
    CHECK(player.game.piece().type != I);
    CHECK(player.game.position().preview().empty());
}

TEST_CASE("Each mode ends in its own way") {
    CHECK(Setup{.mode = Mode("sprint")}.rules().limits.lines == 40);
    Setup slow_ultra{.mode = Mode("ultra")};
    Match ultra(slow_ultra);
    ultra.finish();
    CHECK(ultra.game().ending() == Ending::time);
    CHECK(ultra.game().elapsed() == 2min);
    Match zen(Setup{.mode = Mode("zen")});
    zen.advance_to(1h);
    CHECK(zen.game().tally().top_outs > 0);
    CHECK_FALSE(zen.over());
}

TEST_CASE("A copy of a position is a checkpoint, and one as seen ends with the pieces in view") {
    const Rules rules = in_order();
    const Position start(rules, rules.empty_field(), Dealer(rules, 1));
    Position seen = start.as_seen();
    CHECK(seen.hold());
    while (!seen.ending()) seen.place(seen.ghost());
    CHECK(seen.ending() == Ending::pieces);
    CHECK(seen.tally().pieces == 5);
    CHECK(start.piece().type == I);
    CHECK(start.field() == rules.empty_field());
}

TEST_CASE("With no lock delay and an instant soft drop, pieces still take time") {
    Match match(Setup{.mode = Mode("zen"), .changes = {.lock_delay_ms = 0}, .handling = {.soft_drop_ms = 0}});
    match.apply({0ms, soft_drop, true});
    match.advance_to(1050ms);
    CHECK(match.game().tally().pieces == 10);
}

TEST_CASE("Marathon ends on level 15") {
    const Rules rules = Setup{}.rules();
    Tally tally;
    while (tally.lines < 150) tally.count_lock(rules, 0b11, Spin::none, field_from({"#........."}).stack());
    CHECK(tally.level == 15);
}
