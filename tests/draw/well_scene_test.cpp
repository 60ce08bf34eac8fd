#include <algorithm>
#include <cstdlib>

#include "core/grid_geometry.hpp"
#include "draw/clip/art_scene.hpp"
#include "draw/clip/clip_words.hpp"
#include "paint/well/paint_well.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

constexpr Color white_backdrop = rgb(0xFFFFFF);

/// Of two reds, so that its blocks can be told from everything else in a frame.
Artwork red_well(int width, int height) {
    Picture picture(width, height);
    picture.for_each([&](Point at, auto&) { picture[at] = rgb((at.x + at.y) % 2 == 0 ? 0xE02020 : 0xC01030); });
    return paint::paint_well(picture).artwork;
}

/// Top row first.
Grid<Color> frame_of(Scene& scene, Point size) {
    const Surface surface = make_surface(size.x, size.y);
    Canvas canvas;
    canvas.begin(size);
    scene.draw(canvas, {0, 0, size.x, size.y});
    canvas.finish(*surface);
    Grid<Color> pixels(size.x, size.y);
    pixels.for_each([&](Point at, Color) { pixels[at] = rgb(pixel_row(*surface, at.y)[at.x]); });
    return pixels;
}

bool is_reddish(Color color) { return color.red > color.green + 40; }

}  // namespace

TEST_CASE("A well's clip begins with large pieces, and rests on a picture that fills the frame") {
    for (const Point cells : {Point{1, 1}, {40, 40}, {109, 6}, {6, 70}}) {
        const Artwork artwork = red_well(cells.x, cells.y);
        for (const Point size : {Point{270, 480}, {270, 270}, {480, 270}}) {
            CAPTURE(cells.x, cells.y, size.x, size.y);
            const auto scene = make_art_scene(artwork, {300, 30}, {"A caption", true, white_backdrop});
            for (int frame = 0; frame < 15; ++frame) scene->advance();
            constexpr int large_cell = 270 / 14;
            CHECK(std::ranges::count_if(frame_of(*scene, size), is_reddish) > 4 * large_cell * large_cell);
            for (int frame = 15; frame < scene->moving_frames(); ++frame) scene->advance();
            const Bounds shown = bounds_of(frame_of(*scene, size), is_reddish);
            CHECK(std::max(100 * shown.width / size.x, 100 * shown.height / size.y) >= 80);
            // None of it is cut off, and no margin is left beside it.
            CHECK(std::abs(shown.width * cells.y - shown.height * cells.x) <= 2 * std::max(cells.x, cells.y));
        }
    }
}

TEST_CASE("Rows do not flash at speed") {
    const auto scene = make_art_scene(red_well(40, 40), {300, 30}, {"", false, rgb(0x000000)});
    // A row that glows is mixed with white, and nothing else is as light.
    const auto is_glowing = [](Color color) { return color.green > 128; };
    for (int frame = 0; frame < 180; ++frame, scene->advance()) {
        if (frame > 90) REQUIRE(std::ranges::count_if(frame_of(*scene, {135, 240}), is_glowing) == 0);
    }
}

TEST_CASE("A clip's words stay inside the margins that phone apps leave free") {
    const Point size{540, 960};
    const Rect safe = free_of_apps({0, 0, size.x, size.y});
    for (const Point cells : {Point{30, 8}, {8, 30}}) {
        const Artwork artwork = red_well(cells.x, cells.y);
        const auto scene = make_art_scene(artwork, {60, 30}, {std::string(200, 'W'), true, white_backdrop});
        while (!scene->is_over()) scene->advance();
        const Bounds words =
            bounds_of(frame_of(*scene, size), [](Color color) { return color.blue > color.red && color.red < 128; });
        REQUIRE(words.width > 0);
        CHECK(safe.contains(words.corner));
        CHECK(safe.contains(words.corner + Point{words.width - 1, words.height - 1}));
    }
}
