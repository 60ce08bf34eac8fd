#include <bit>

#include "game/player.hpp"
#include "game/setup.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

Position with_i_pieces(const Rows& rows) {
    return {modern_rules(), field_from(rows), Dealer(std::vector(9, Tetromino::I))};
}

/// Upright, in the last column.
void drop_at_right(Position& position) {
    position.turn(Turn::clockwise);
    while (position.shift(1)) {
    }
    position.hard_drop();
    position.lock();
}

}  // namespace

TEST_CASE("Attack follows the guideline's table") {
    CHECK(attack_of({.lines = 1}) == 0);
    CHECK(attack_of({.lines = 3}) == 2);
    CHECK(attack_of({.lines = 4, .back_to_back = true}) == 5);
    CHECK(attack_of({.lines = 0, .spin = Spin::full}) == 0);
    CHECK(attack_of({.lines = 3, .spin = Spin::full}) == 6);
    CHECK(attack_of({.lines = 2, .spin = Spin::mini}) == 1);
    CHECK(attack_of({.lines = 1, .combo = 1}) == 0);
    CHECK(attack_of({.lines = 1, .combo = 10}) == 4);
    CHECK(attack_of({.lines = 2, .combo = 30}) == 6);
    CHECK(attack_of({.lines = 4, .back_to_back = true, .perfect = true, .combo = 3}) == 10);
}

TEST_CASE("A clear cancels waiting garbage, and the rest rises after a lock that clears nothing") {
    Position position = with_i_pieces(Rows(5, "#########."));
    position.receive(3);
    position.receive(3);
    position.receive(1);
    drop_at_right(position);
    CHECK(position.last_exchange().sent == 0);
    CHECK(position.garbage().attack() == 4);
    CHECK(position.garbage().waiting() == 3);

    position.hard_drop();
    position.lock();
    const Stack& stack = position.field().stack();
    CHECK(position.garbage().waiting() == 0);
    CHECK(stack.height() == 5);
    CHECK(std::popcount(stack.row(0)) == 9);
    CHECK(stack.row(0) != stack.row(1));
    CHECK(stack.row(1) == stack.row(2));
}

TEST_CASE("Garbage that pushes a cell out of the field ends the game") {
    Position position = with_i_pieces({".........."});
    position.receive(500);
    drop_at_right(position);
    CHECK(position.last_exchange().overflowed);
    CHECK(position.ending() == Ending::top_out);
}

TEST_CASE("Dig shows ten rows at a time, with no two holes in line") {
    const Player player(Setup{.mode = Mode("dig"), .goal = 18}.rules());
    const Stack& stack = player.game.field().stack();
    CHECK(stack.height() == 10);
    CHECK(player.game.position().garbage().left_to_dig() == 18);
    for (int y = 1; y < 10; ++y) CHECK((stack.row(y) | stack.row(y - 1)) == stack.full_row());
}
