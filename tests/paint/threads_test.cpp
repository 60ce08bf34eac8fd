#include <future>

#include "core/parallel.hpp"
#include "paint/random_pictures.hpp"
#include "paint/search/beam_search.hpp"
#include "paint/search/mapping.hpp"
#include "support.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("The script is the same for any number of threads") {
    Random random(3);
    for (const auto& [picture, effort] : {std::pair(random_picture(random, Silhouette::blob, 5, 3), Effort::normal),
                                          std::pair(picture_from(Rows(2, "aaabbbcccaaabbbcccabab")), Effort::fast)}) {
        const Artwork alone = paint_picture(picture, {.effort = effort, .threads = 1}).artwork;
        CHECK(paint_picture(picture, {.effort = effort, .threads = 5}).artwork == alone);
    }
}

// In the test above the threads go to mappings and panels, and each search stays on one of them.
TEST_CASE("Threads that share the layers of one search find what one thread finds") {
    Random random(3);
    const paint::Target colors = random_target(random, Silhouette::blob, 4, 3);
    const paint::Target target =
        paint::with_mapping(colors, paint::promising_mappings(colors, paint::free_weights(), 1).front());
    constexpr int width = 12 * paint::parents_a_task;
    const paint::SearchResult alone = paint::beam_search(target, {.width = width, .threads = 1});
    REQUIRE(alone.solved());
    for (const unsigned threads : {2, 5}) {
        const paint::SearchResult shared = paint::beam_search(target, {.width = width, .threads = threads});
        REQUIRE(shared.widest_layer / paint::parents_a_task >= threads);
        CHECK(shared.moves == alone.moves);
        CHECK(shared.nodes == alone.nodes);
    }
}

TEST_CASE("Loops that begin on several threads at once each do all of their own work") {
    const auto sum_of_many_loops = [] {
        std::atomic<std::size_t> sum = 0;
        for (int loop = 0; loop < 200; ++loop) parallel_for(3, 10, [&](std::size_t i) { sum += i; });
        return sum.load();
    };
    auto other = std::async(std::launch::async, sum_of_many_loops);
    CHECK(sum_of_many_loops() == 200 * 45);
    CHECK(other.get() == 200 * 45);
}

TEST_CASE("What a thread throws reaches the caller") {
    CHECK_REFUSED(parallel_for(4, 100,
                               [](std::size_t i) {
                                   if (i == 57) throw Error("stop");
                               }),
                  "stop");
}
