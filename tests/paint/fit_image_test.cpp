#include <cmath>

#include "art/layout.hpp"
#include "paint/enlarged.hpp"
#include "support.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

Picture sprite() { return picture_from({"....ab....", "...aabb...", "..acaacb..", "..aaaaab..", "...a..b..."}); }

}  // namespace

TEST_CASE("Pixel art comes back to its grid from any enlargement, and keeps its columns") {
    for (const double factor : {1.0, 2.0, 3.0, 7.3, 32.0}) {
        CAPTURE(factor);
        CHECK(fit_image(enlarged(sprite(), factor)) == sprite());
    }
}

TEST_CASE("Margins do not stop a sprite from fitting") {
    CHECK(fit_image(enlarged(sprite(), 1).part({-5, -9}, 32, 32)) == cropped(sprite()));
    CHECK(cropped(fit_image(enlarged(sprite(), 8).part({-13, -5}, 120, 97))) == cropped(sprite()));
}

TEST_CASE("Anything else is scaled to nine columns and six colours, and small details survive") {
    Image face(300, 300);
    face.for_each([&](Point at, Pixel) {
        if (std::hypot(at.x - 150, at.y - 150) < 150) {
            face[at] = {{250, static_cast<std::uint8_t>(170 + at.y / 5), static_cast<std::uint8_t>(at.x / 4)}, 255};
        }
        if (std::hypot(std::abs(at.x - 150) - 66, at.y - 183) < 14) face[at] = {{20, 20, 20}, 255};
    });
    const Picture picture = fit_image(face);
    CHECK(picture.width() == 9);
    CHECK(histogram_of(picture).size() <= 6);
    CHECK(picture[{2, 5}] == Color{20, 20, 20});
    CHECK_FALSE(picture[{0, 0}]);
    CHECK(fit_image(face, {}, 30).height() == 30);
}

TEST_CASE("An image with nothing in it is refused") { CHECK_REFUSED(fit_image(Image(4, 4)), "transparent"); }
