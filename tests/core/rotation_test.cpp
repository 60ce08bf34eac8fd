#include <bitset>
#include <set>

#include "support.hpp"
#include "tetris/game/rules.hpp"

using namespace tetris;
using namespace tetris::test;
using enum Tetromino;

namespace {

/// Every set of four cells that a piece can come to rest on, by shifts, quarter turns and falls.
std::vector<Cells> resting_places(const Stack& stack, Tetromino type) {
    const RotationSystem& srs = srs_rotation();
    std::bitset<4 * 16 * 32> seen;
    std::set<std::array<int, 4>> distinct;
    std::vector<Cells> places;
    // Above the stack all rows are alike, so starting just over it finds the same places sooner.
    for (std::vector<Piece> waiting{{type, 0, {4, stack.height() + 2}}}; !waiting.empty();) {
        const Piece piece = waiting.back();
        waiting.pop_back();
        if (!srs.fits(stack, piece)) continue;
        const int key = (piece.direction * 16 + piece.pivot.x + 2) * 32 + piece.pivot.y + 2;
        if (seen[key]) continue;
        seen[key] = true;
        waiting.insert(waiting.end(), {piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, -1)});
        for (const Turn turn : {Turn::clockwise, Turn::counter_clockwise}) {
            if (const auto turned = srs.turn(stack, piece, turn)) waiting.push_back(turned->piece);
        }
        if (srs.fits(stack, piece.moved(0, -1))) continue;
        std::array<int, 4> cells{};
        std::ranges::transform(srs.cells(piece), cells.begin(), [](Point cell) { return cell.y * 10 + cell.x; });
        std::ranges::sort(cells);
        if (distinct.insert(cells).second) places.push_back(srs.cells(piece));
    }
    return places;
}

std::size_t count_sequences(const Stack& stack, std::span<const Tetromino> queue) {
    const std::vector<Cells> places = resting_places(stack, queue.front());
    if (queue.size() == 1) return places.size();
    std::size_t count = 0;
    for (const Cells& cells : places) {
        Stack after = stack;
        after.lock(cells);
        count += count_sequences(after, queue.subspan(1));
    }
    return count;
}

std::vector<std::size_t> counts_by_depth(const std::vector<Tetromino>& queue) {
    std::vector<std::size_t> counts;
    for (std::size_t depth = 1; depth <= queue.size(); ++depth) {
        counts.push_back(count_sequences(Stack(10, 40), std::span(queue).first(depth)));
    }
    return counts;
}

}  // namespace

TEST_CASE("Placement counts match those of other engines") {
    CHECK(counts_by_depth({I, O, L, J}) == std::vector<std::size_t>{17, 153, 5266, 188374});
    CHECK(counts_by_depth({T, I, O, L}) == std::vector<std::size_t>{34, 600, 5578, 201082});
    CHECK(counts_by_depth({I, I, I, I}) == std::vector<std::size_t>{17, 289, 5069, 92025});
}

TEST_CASE("A turn at the wall kicks under SRS and is cancelled without kicks") {
    const Stack empty(10, 40);
    const Piece at_wall{T, 1, {0, 5}};
    CHECK(srs_rotation().turn(empty, at_wall, Turn::clockwise).value().piece == Piece{T, 2, {1, 5}});
    CHECK_FALSE(classic_rotation().turn(empty, at_wall, Turn::clockwise));
    CHECK(srs_rotation().turn(empty, {T, 0, {4, 0}}, Turn::half).value().piece == Piece{T, 2, {4, 1}});
}

TEST_CASE("A T-spin is full with both front corners filled, or after the last kick") {
    const Stack stack = field_from({"##........",  //
                                    "#...######",  //
                                    "##.#######"})
                            .stack();
    CHECK(spin_after(stack, {{T, 2, {2, 1}}}) == Spin::full);
    CHECK(spin_after(stack, {{T, 0, {2, 1}}}) == Spin::mini);
    CHECK(spin_after(stack, {{T, 0, {2, 1}}, 4}) == Spin::full);
    CHECK(spin_after(stack, {{T, 0, {6, 2}}}) == Spin::none);
}
