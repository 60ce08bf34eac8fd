#include "paint/fit/auto_picture.hpp"

#include <algorithm>
#include <cmath>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "core/random.hpp"
#include "paint/enlarged.hpp"
#include "paint/fit/fitting.hpp"
#include "paint/mural.hpp"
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

/// A drawing as a program saves it, with smoothed edges. `ink_at` takes x and y from -1 to 1.
template <class Ink>
Image smoothed(int side, std::optional<Color> ground, const Ink& ink_at) {
    constexpr int fine = 6;
    Image image(side, side);
    image.for_each([&](Point at, Pixel) {
        std::array<int, 4> sums{};
        const auto place = [&](int pixel, int part) { return 2 * (pixel + (part + 0.5) / fine) / side - 1; };
        for (int i = 0; i < fine * fine; ++i) {
            const std::optional<Color> own = ink_at(place(at.x, i % fine), place(at.y, i / fine));
            if (const std::optional<Color> ink = own ? own : ground) {
                sums = {sums[0] + ink->red, sums[1] + ink->green, sums[2] + ink->blue, sums[3] + 1};
            }
        }
        const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(1, sums[3])); };
        image[at] = {{mean(sums[0]), mean(sums[1]), mean(sums[2])},
                     static_cast<std::uint8_t>(255 * sums[3] / (fine * fine))};
    });
    return image;
}

Image with_noise(Image image, int most, Random& random) {
    for (Pixel& pixel : image) {
        for (std::uint8_t* channel : {&pixel.color.red, &pixel.color.green, &pixel.color.blue}) {
            *channel = static_cast<std::uint8_t>(std::clamp(*channel + random.between(-most, most), 0, 255));
        }
    }
    return image;
}

std::vector<Color> colors_of(const Picture& picture) {
    std::vector<Color> colors;
    for (const auto& [color, count] : histogram_of(picture)) colors.push_back(color);
    return colors;
}

/// Bands, checks or noise, from one pixel to a long strip.
Image image_of_any_shape(Random& random) {
    const auto side = [&](int most) { return random.between(1, std::min(most, 1 << random.between(0, 11))); };
    const int first = side(2048);
    const int second = side(30'000 / first);
    Image image = random.percent(50) ? Image(first, second) : Image(second, first);
    const Point band{random.percent(30) ? 9999 : side(120), random.percent(30) ? 9999 : side(120)};
    const Point shift{random.below(9), random.below(9)};
    std::vector<Pixel> inks(random.between(1, 9));
    for (Pixel& ink : inks) ink = {rgb(random.below(1 << 24)), 255};
    if (random.percent(30))
        inks.push_back({inks[0].color, static_cast<std::uint8_t>(random.below(2) * random.below(256))});
    image.for_each([&](Point at, Pixel) {
        image[at] = inks[scrambled((at.x + shift.x) / band.x * 4099 + (at.y + shift.y) / band.y) % inks.size()];
    });
    return with_noise(image, std::array{0, 0, 2, 6, 255}[random.below(5)], random);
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
    Random random(1);
    const Picture picture = auto_picture(with_noise(on_ground(enlarged(owl(), 9.4)), 6, random)).picture;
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

TEST_CASE("Auto makes a picture of an image of any shape") {
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const Image image = image_of_any_shape(random);
        if (std::ranges::max(image, {}, &Pixel::alpha).alpha == 0) continue;
        CAPTURE(seed, image.width(), image.height());
        const Picture picture = auto_picture(image, {}, random.percent(50)).picture;
        CHECK(cell_count(picture) > 0);
        CHECK_NOTHROW(paint::panel_grid(picture.width(), picture.height()));
    }
}

TEST_CASE("A strip that is thinner than the blur of its bands still has a row") {
    Picture bands(12, 1);
    bands.for_each(
        [&](Point at, const std::optional<Color>&) { bands[at] = color_for(static_cast<char>('a' + at.x)); });
    Random random(3);
    const Image strip = with_noise(enlarged(bands, 100).part({}, 1200, 16), 3, random);
    const Picture picture = auto_picture(strip, {}, true).picture;
    CHECK(Point{picture.width(), picture.height()} == Point{12, 1});
}

TEST_CASE("A logo keeps its one colour on any ground, and is open in the middle") {
    const Color pink = rgb(0xF05096);
    const auto ring = [&](double x, double y) {
        return std::abs(std::hypot(x, y) - 0.6) < 0.2 ? std::optional(pink) : std::nullopt;
    };
    Random random(4);
    for (const std::optional<Color> ground :
         {std::optional(rgb(0xFFFFFF)), std::optional(rgb(0x102040)), std::optional<Color>()}) {
        for (const int side : {48, 100, 300}) {
            CAPTURE(ground, side);
            const Image image = smoothed(side, ground, ring);
            const Picture picture = auto_picture(image).picture;
            CHECK(colors_of(picture) == std::vector{pink});
            CHECK_FALSE(picture[{picture.width() / 2, picture.height() / 2}]);
            CHECK(colors_of(auto_picture(with_noise(image, 2, random), {}, true).picture).size() == 1);
        }
    }
}

TEST_CASE("A flat face keeps its colours and the whites of its eyes, and a shaded ball its shading") {
    const Color white = rgb(0xFFFFFF);
    const Color yellow = rgb(0xFFCC4D);
    const Color brown = rgb(0x664500);
    const auto face = [&](double x, double y) -> std::optional<Color> {
        const double from_eye = std::hypot(std::abs(x) - 0.35, y - 0.2);
        if (from_eye < 0.25) return from_eye < 0.1 ? brown : white;
        return std::hypot(x, y) < 0.9 ? std::optional(yellow) : std::nullopt;
    };
    CHECK(colors_of(auto_picture(smoothed(200, white, face)).picture) == std::vector{brown, yellow, white});
    const auto outlined = [&](double x, double y) {
        const double from_eye = std::hypot(std::abs(x) - 0.35, y - 0.2);
        return std::abs(from_eye - 0.26) < 0.03 ? brown : face(x, y);
    };
    CHECK(colors_of(auto_picture(smoothed(200, white, outlined)).picture) == std::vector{brown, yellow, white});
    const auto ball = [&](double x, double y) {
        return std::hypot(x, y) < 0.9 ? std::optional(mix(yellow, brown, static_cast<int>(50 + 50 * x))) : std::nullopt;
    };
    CHECK(colors_of(auto_picture(smoothed(200, white, ball)).picture).size() > 15);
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

TEST_CASE("For a well, only what is too large for one is scaled") {
    const auto size_of = [](const Image& image, const paint::AutoOptions& options) {
        const Picture picture = auto_picture(image, options).picture;
        return Point{picture.width(), picture.height()};
    };
    CHECK(auto_picture(enlarged(owl(), 3), {.for_well = true}).picture == owl());

    Random random(1);
    Image banner(20, 192);
    for (Pixel& pixel : banner) pixel = {color_for(static_cast<char>('a' + random.below(4))), 255};
    CHECK(size_of(banner, {}) == Point{20, 192});
    CHECK(size_of(banner, {.for_well = true}) == Point{13, 128});
    CHECK(size_of(banner, {.width = 10, .for_well = true}) == Point{10, 96});
    CHECK(size_of(banner, {.width = 128, .for_well = true}) == Point{13, 128});
    CHECK_REFUSED(size_of(banner, {.width = 129, .for_well = true}), "limit of 128");
}

TEST_CASE("A removed region ends where the colour has drifted past the tolerance") {
    Image ramp(10, 1);
    ramp.for_each([&](Point at, Pixel) { ramp[at] = {rgb(0x101010U * static_cast<unsigned>(at.x)), 255}; });
    const auto left = [&](const std::vector<Point>& places, int tolerance) {
        return cell_count(picture_of(paint::without_regions(ramp, places, tolerance)));
    };
    CHECK(left({{0, 0}}, 0) == 9);
    CHECK(left({{0, 0}}, 32) == 7);
    CHECK(left({{0, 0}, {2, 0}}, 32) == 5);
    CHECK(left({{10, 0}}, 32) == 10);
}
