#include "core/parallel.hpp"
#include "paint/background_painter.hpp"
#include "paint/random_pictures.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("The script is the same for any number of threads") {
    Random random(3);
    for (const auto& [picture, effort] : {std::pair(random_picture(random, Outline::blob, 5, 3), Effort::normal),
                                          std::pair(picture_from(Rows(2, "aaabbbcccaaabbbcccabab")), Effort::fast)}) {
        const Artwork alone = paint_picture(picture, {.effort = effort, .threads = 1}).artwork;
        CHECK(paint_picture(picture, {.effort = effort, .threads = 5}).artwork == alone);
    }
}

TEST_CASE("What a thread throws reaches the caller") {
    CHECK_REFUSED(parallel_for(4, 100,
                               [](std::size_t i) {
                                   if (i == 57) throw Error("stop");
                               }),
                  "stop");
}

TEST_CASE("The background painter answers only the latest request") {
    Random random(8);
    paint::BackgroundPainter painter;
    for (int stale = 0; stale < 5; ++stale) {
        painter.request(random_picture(random, Outline::solid, 18, 6), {.effort = Effort::best});
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    const Picture latest = picture_from({"aa", "aa"});
    painter.request(latest, {.effort = Effort::fast});
    CHECK(cropped(finished_picture(painter.wait_for_outcome().painting.value().artwork)) == latest);
    painter.request(random_picture(random, Outline::solid, 18, 6), {.effort = Effort::best});
}
