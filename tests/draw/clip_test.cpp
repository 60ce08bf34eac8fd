#include <algorithm>
#include <cmath>
#include <set>

#include "draw/clip/art_scene.hpp"
#include "draw/clip/gif_palette.hpp"
#include "draw/clip/pace.hpp"
#include "draw/clip/replay_scene.hpp"
#include "draw/mural_view.hpp"
#include "game/setup.hpp"
#include "io/system/files.hpp"
#include "media/gif_writer.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"

using namespace tetris;

namespace {

constexpr Color square_color = rgb(0x2040C0);

/// Squares side by side from the left wall. Five fill two rows.
Script squares(int count, Color color = square_color) {
    Script script;
    for (int i = 0; i < count; ++i) script.entries.push_back({.type = Tetromino::O, .x = 2 * i, .color = color});
    return script;
}

Surface shot_of(Scene& scene, Point size) {
    Surface surface = make_surface(size.x, size.y);
    Canvas canvas;
    canvas.begin(size);
    scene.draw(canvas, {0, 0, size.x, size.y});
    canvas.finish(*surface);
    return surface;
}

}  // namespace

TEST_CASE("A pace begins at the true speed, and plays all that there is") {
    for (const double seconds : {12.5, 40.0, 90'000.0}) {
        const Pace pace(seconds, {360, 30}, 0.5);
        double played = 0;
        for (int frame = 0; frame < pace.frames(); ++frame) played += pace.seconds_after(frame);
        CHECK(pace.frames() == 360);
        CHECK(pace.seconds_after(60) == 1.0 / 30);
        CHECK(std::abs(played / seconds - 1) < 1e-6);
    }
    CHECK(Pace(2, {360, 30}, 0.5).frames() == 120);
}

TEST_CASE("Full rows are seen complete, then flash, and then go") {
    const auto made = make_bare_art_scene({.panels = {{squares(5)}}}, {72, 30}, 1);
    Scene& scene = *made;
    std::string seen;
    for (int frame = 0; frame < scene.moving_frames(); ++frame, scene.advance()) {
        const Surface shot = shot_of(scene, {art_field_width, art_field_rows});
        const std::span<const Uint32> row = pixel_row(*shot, art_field_rows - 1);
        if (std::ranges::count(row, row[0]) < art_field_width) continue;
        const Color color = rgb(row[0]);
        const std::string state = color == default_art_background ? "empty "
                                  : color == square_color         ? "full "
                                                                  : "flash ";
        if (!seen.ends_with(state)) seen += state;
    }
    CHECK(seen == "empty full flash empty ");
    CHECK(scene.is_over());
}

TEST_CASE("A mural closes up to just what its panels show, as large as fits") {
    constexpr Color other = rgb(0xC04020);
    const Artwork mural{.panels = {{squares(4), {0, 0}, 2, 2, 4}, {squares(3, other), {2, 0}, 1, 2, 1}}};
    const auto made = make_art_scene(mural, {30, 30}, {});
    Scene& scene = *made;
    for (int frame = 0; frame < scene.moving_frames(); ++frame) scene.advance();
    const Surface shot = shot_of(scene, {100, 100});
    std::vector<Color> colors;
    for (const int x : {20, 50, 80}) colors.push_back(rgb(pixel_row(*shot, 35)[x]));
    CHECK(colors == std::vector{square_color, square_color, other});
    CHECK(std::ranges::count_if(pixel_row(*shot, 35), [&](Uint32 pixel) { return rgb(pixel) == mural.background; }) ==
          2);
    CHECK(rgb(pixel_row(*shot, 10)[50]) == clip_background);
}

TEST_CASE("A replay's clip ends on its score, unless it is of a painting") {
    const auto ends_on_plate = [](const std::optional<Palette>& palette) {
        Match match({.mode = palette ? Mode(painting_mode) : Mode("zen"), .palette = palette});
        match.apply({Milliseconds(100), Button::hard_drop});
        const ClipTime time{60, 20};
        ReplayScene scene({timeline_of(match.record())}, time);
        for (int frame = 0; frame < time.frames; ++frame) scene.advance();
        const Surface shot = shot_of(scene, {270, 480});
        bool has_rim = false;
        for (int y = 0; y < shot->h; ++y) {
            has_rim = has_rim || rgb(pixel_row(*shot, y)[shot->w / 2]) == Theme(clip_background).highlight;
        }
        return has_rim;
    };
    CHECK(ends_on_plate(std::nullopt));
    CHECK_FALSE(ends_on_plate(play_palette));
}

TEST_CASE("A long mural is played in rows where that makes its fields much larger") {
    Artwork banner;
    for (int i = 0; i < 8; ++i) banner.panels.push_back({squares(1), {10 * i, 0}});
    const MuralView view(banner);
    CHECK(view.rect(view.places_in({0, 0, 1000, 1700}), 0).h > 1500);
    CHECK(view.rect(view.places_in({0, 0, 1700, 500}), 0).w > 1600);
}

TEST_CASE("A GIF's palette keeps the picture's colours before commoner ones") {
    Histogram picture;
    std::map<Color, std::int64_t> seen;
    for (std::uint32_t i = 1; i <= 250; ++i) {
        picture[rgb(i)] = 1;
        seen[rgb(i << 16U)] = 1'000'000;
    }
    const std::vector<Color> palette = choose_gif_palette(picture, {clip_background}, seen);
    CHECK(std::ssize(std::set(palette.begin(), palette.end())) == GifWriter::most_colors);
    CHECK(std::ranges::count_if(palette, [&](Color color) { return picture.contains(color); }) == 250);
}

TEST_CASE("A GIF's transparent index lies within its colour table, for any number of colours") {
    const test::TemporaryFolder folder;
    const Surface frame = make_surface(2, 2);
    const std::vector<SDL_Rect> whole{{0, 0, 2, 2}};
    std::vector<Color> palette{rgb(0)};
    while (std::ssize(palette) < GifWriter::most_colors) {
        palette.push_back(rgb(palette.size()));
        GifWriter gif(folder / "a.gif", {2, 2}, palette);
        for (const Uint32 pixel : {0U, 1U}) {
            pixel_row(*frame, 0)[0] = pixel;
            gif.add_frame(*frame, whole, Milliseconds(50));
        }
        gif.finish();
        const std::string bytes = read_file(folder / "a.gif", mebibyte);
        const int table_size = 2 << (bytes[10] & 7);
        REQUIRE(static_cast<std::uint8_t>(bytes[bytes.rfind("\x21\xF9\x04") + 6]) < table_size);
    }
}
