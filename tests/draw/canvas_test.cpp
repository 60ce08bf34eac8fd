#include "draw/canvas.hpp"

#include "draw/field_view.hpp"
#include "support.hpp"

using namespace tetris;

TEST_CASE("The canvas repaints only what has changed") {
    Canvas canvas;
    const Surface screen = make_surface(640, 480);
    const auto frame_with_block_at = [&](int x) {
        canvas.begin({640, 480});
        canvas.fill({0, 0, 640, 480}, rgb(0x101010));
        canvas.fill({x, 70, 10, 10}, rgb(0xFF0000));
        return canvas.finish(*screen).size();
    };
    frame_with_block_at(5);
    CHECK(frame_with_block_at(5) == 0);
    CHECK(frame_with_block_at(300) == 2);
    CHECK(rgb(pixel_row(*screen, 72)[6]) == rgb(0x101010));
    CHECK(rgb(pixel_row(*screen, 72)[302]) == rgb(0xFF0000));
}

TEST_CASE("A picture with more cells than its place has pixels stays in that place") {
    const Surface surface = make_surface(300, 100);
    Canvas canvas;
    canvas.begin({300, 100});
    draw_picture_within(canvas, {100, 0, 100, 100}, Picture(512, 16, rgb(0xFF0000)), 10, {});
    canvas.finish(*surface);
    CHECK(std::ranges::count(pixel_row(*surface, 50), 0xFFFF0000U) == 100);
}
