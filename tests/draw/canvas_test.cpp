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

TEST_CASE("As new sprites keep coming, those in use are kept and the others forgotten") {
    Canvas canvas;
    const auto is_made = [&](std::uint64_t key) {
        bool was_asked = false;
        canvas.sprite(key, [&] {
            was_asked = true;
            return make_surface(10, 10);
        });
        return was_asked;
    };
    int times_made = 0;
    for (std::uint64_t frame = 1; frame <= 100; ++frame) {
        canvas.begin({100, 100});
        times_made += is_made(0) ? 1 : 0;
        CHECK(is_made(frame));
    }
    CHECK(times_made == 1);
    CHECK(is_made(1));
}
