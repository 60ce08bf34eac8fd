#include "paint/fit/auto_picture.hpp"

#include <algorithm>
#include <cmath>

#include "art/contrast.hpp"
#include "art/measure.hpp"
#include "core/color_spaces.hpp"
#include "core/random.hpp"
#include "paint/enlarged.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using paint::auto_picture;
using paint::AutoPicture;

namespace {

/// Its eyes have the colour of the ground that it is put on.
Picture owl() {
    return picture_from({"a..........a", "aa.bbbbbb.aa", "abbbcbbcbbba", ".bwwwbbwwwb.", ".bwawbbwawb.", ".bwwwddwwwb.",
                         "ebbbbddbbbbe", "eebfgfgfgbee", "eebgfgfgfbee", ".ebfgfgfgbe.", "..bbbbbbbb..",
                         "...d.dd.d..."});
}

Image on_ground(const Image& subject) {
    Image image = subject.part({-23, -9}, subject.width() + 37, subject.height() + 50);
    for (Pixel& pixel : image) {
        if (!pixel.is_visible()) pixel = {color_for('w'), 255};
    }
    return image;
}

template <class Ink>
Image drawn(int side, const Ink& is_ink) {
    Image image(side, side);
    image.for_each([&](Point at, Pixel) {
        if (is_ink(at.x - side / 2, at.y - side / 2)) image[at] = {rgb(0x202020), 255};
    });
    return image;
}

}  // namespace

TEST_CASE("Auto finds a sprite at any enlargement, and takes off only the ground around it") {
    for (const double factor : {1.0, 1.7, 2.0, 3.0, 4.5, 7.3, 31.0}) {
        CAPTURE(factor);
        CHECK(auto_picture(enlarged(owl(), factor)).picture == owl());
        const AutoPicture chosen = auto_picture(on_ground(enlarged(owl(), factor)));
        CHECK(chosen.picture == owl());
        CHECK(chosen.removed_backdrop == color_for('w'));
    }
    const Picture kept = auto_picture(on_ground(enlarged(owl(), 8)), {.keep_background = true}).picture;
    CHECK(cell_count(kept) == kept.width() * kept.height());
}

TEST_CASE("Auto sees through grid lines, thin or thick") {
    for (const int thickness : {1, 2}) {
        Image image = on_ground(enlarged(owl(), 12));
        image.for_each([&](Point at, Pixel) {
            if ((at.x + 1) % 12 < thickness || (at.y + 3) % 12 < thickness) image[at] = {rgb(0x808080), 255};
        });
        CHECK(auto_picture(image).picture == owl());
    }
}

TEST_CASE("Auto sees through noise") {
    Image image = on_ground(enlarged(owl(), 9.4));
    Random random(1);
    for (Pixel& pixel : image) {
        for (std::uint8_t* channel : {&pixel.color.red, &pixel.color.green, &pixel.color.blue}) {
            *channel = static_cast<std::uint8_t>(std::clamp(*channel + static_cast<int>(random.below(13)) - 6, 0, 255));
        }
    }
    const Picture picture = auto_picture(image).picture;
    REQUIRE(picture.width() == owl().width());
    REQUIRE(picture.height() == owl().height());
    owl().for_each([&](Point at, const std::optional<Color>& cell) {
        REQUIRE(picture[at].has_value() == cell.has_value());
        if (cell) CHECK(difference(*picture[at], *cell) < 0.05F);
    });
}

TEST_CASE("A tile's outline and a flag's stripes are no background") {
    const Picture tile = picture_from({"aaaaaa", "abcbca", "acbdba", "abdbca", "acbcba", "aaaaaa"});
    CHECK(auto_picture(enlarged(tile, 1)).picture == tile);
    CHECK(auto_picture(enlarged(tile, 20)).picture == tile);
    const Picture flag = picture_from({"aaaaaaa", "aaaaaaa", "bbbbbbb", "aaaaaaa", "aaaaaaa"});
    CHECK(auto_picture(enlarged(flag, 1)).picture == flag);
}

TEST_CASE("A frame with a window in it is no background, and a scene keeps its sky as the field") {
    const Picture door = picture_from({"aaaaaaa", "a..b..a", "a..b..a", "aaaaaaa", "aaaaaaa"});
    CHECK(auto_picture(enlarged(door, 1)).picture == door);
    Picture scene(24, 8, rgb(0x3A4F96));
    for (int x = 0; x < scene.width(); ++x) scene[{x, 1 + x * x % 3}] = rgb(0xFFD866);
    CHECK(auto_picture(enlarged(scene, 1)).background == rgb(0x3A4F96));
}

TEST_CASE("A drawing gets more cells the finer it is, and a thin line stays whole") {
    const AutoPicture disc = auto_picture(drawn(400, [](int x, int y) { return std::hypot(x, y) < 190; }));
    const AutoPicture rings = auto_picture(
        drawn(400, [](int x, int y) { return std::hypot(x, y) < 190 && std::fmod(std::hypot(x, y), 60) < 3; }));
    CHECK(disc.kind == AutoPicture::Kind::scaled);
    CHECK(disc.picture.width() < 28);
    CHECK(rings.picture.width() > 40);
    for (int y = 0; y < rings.picture.height(); ++y) CHECK(cells_in_row(rings.picture, y) >= 2);
    CHECK(auto_picture(disc.subject, {.width = 13}).picture.width() == 13);
    CHECK_REFUSED(auto_picture(disc.subject, {.width = 400}), "over the limit");
}

TEST_CASE("A QR code keeps its white, and gets a quiet zone") {
    Picture code(25, 25);
    Random random(2);
    for (std::optional<Color>& cell : code) cell = rgb(random.below(2) == 0 ? 0x000000 : 0xFFFFFF);
    for (const Point centre : {Point{3, 3}, Point{3, 21}, Point{21, 21}}) {
        code.for_each([&](Point at, const std::optional<Color>&) {
            const int ring = std::max(std::abs(at.x - centre.x), std::abs(at.y - centre.y));
            if (ring <= 4) code[at] = rgb(ring == 2 || ring == 4 ? 0xFFFFFF : 0x000000);
        });
    }
    const AutoPicture chosen = auto_picture(enlarged(code, 6).part({-24, -24}, 200, 200));
    CHECK(chosen.kind == AutoPicture::Kind::qr_code);
    CHECK(chosen.picture.part({2, 2}, 25, 25) == code);
    CHECK(cell_count(chosen.picture) == 29 * 29);
}

TEST_CASE("The field contrasts with the picture, and stays light where it can") {
    CHECK(contrasting_background(Picture(4, 4, rgb(0xC03020))) == default_art_background);
    CHECK(difference(contrasting_background(Picture(4, 4, rgb(0xFFFFFF))), rgb(0xFFFFFF)) > 0.5F);
    Picture panda(4, 4, rgb(0xFFFFFF));
    std::ranges::fill(panda.row(0), rgb(0x202020));
    std::ranges::fill(panda.row(1), rgb(0x202020));
    for (const Color fur : {rgb(0xFFFFFF), rgb(0x202020)}) CHECK(difference(contrasting_background(panda), fur) > 0.2F);
}
