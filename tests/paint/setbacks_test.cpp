#include "paint/search/beam_search.hpp"
#include "support.hpp"

using tetris::paint::Setbacks;

TEST_CASE("A search with no retries gets no set-back") {
    Setbacks setbacks(0);
    CHECK_FALSE(setbacks.try_again(5));
    CHECK_FALSE(setbacks.in_force());
    CHECK(setbacks.widened(10) == 10);
}

TEST_CASE("Each set-back at one row goes two rows further back and is four times as wide, up to the limit") {
    Setbacks setbacks(2);
    REQUIRE(setbacks.try_again(5));
    CHECK(setbacks.in_force());
    CHECK(setbacks.rows_back() == 2);
    CHECK(setbacks.widened(10) == 40);
    REQUIRE(setbacks.try_again(5));
    CHECK(setbacks.rows_back() == 4);
    CHECK(setbacks.widened(10) == 160);
    CHECK_FALSE(setbacks.try_again(5));
}

TEST_CASE("A set-back ends two rows past the stall, and the next starts afresh") {
    Setbacks setbacks(1);
    REQUIRE(setbacks.try_again(5));
    setbacks.note_progress(6);
    CHECK(setbacks.widened(10) == 40);
    setbacks.note_progress(7);
    CHECK_FALSE(setbacks.in_force());
    CHECK(setbacks.widened(10) == 10);
    REQUIRE(setbacks.try_again(7));
    setbacks.note_progress(8);
    CHECK(setbacks.rows_back() == 2);
}

TEST_CASE("A whole search gets four times the set-backs of one row") {
    Setbacks setbacks(2);
    for (int row = 0; row < 16; row += 2) {
        REQUIRE(setbacks.try_again(row));
        setbacks.note_progress(row + 2);
    }
    CHECK_FALSE(setbacks.try_again(16));
}
