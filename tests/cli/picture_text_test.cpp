#include "cli/picture_text.hpp"

#include <algorithm>
#include <sstream>

#include "support.hpp"

using namespace tetris;
using namespace tetris::cli;

TEST_CASE("No picture is printed wider than the page") {
    const int width = GENERATE(11, 30, 37, 79, 81, 200, 512);
    const Page page{GENERATE(20, 80, 132), GENERATE(false, true)};
    Picture picture(width, 9);
    for (int x = 0; x < width; ++x) picture[{x, x % 9}] = rgb(0x4080FF + x * 64);
    std::istringstream lines(picture_text(picture, rgb(0), page));
    for (std::string line; std::getline(lines, line);) {
        // In colour, a column is a space or a half block, which begins with this byte.
        const auto columns =
            page.has_color ? std::ranges::count(line, ' ') + std::ranges::count(line, '\xE2') : std::ssize(line);
        CHECK(columns <= page.columns);
        CHECK(columns >= std::min(width, page.columns / 2));
    }
}

TEST_CASE("Without colour a mural is shaded against its background, and one field has a sign for each colour") {
    const auto row_of = [](int width) {
        Picture picture(width, 1);
        picture[{0, 0}] = rgb(0xFFFFFF);
        picture[{1, 0}] = rgb(0x808080);
        picture[{2, 0}] = rgb(0x000000);
        return picture;
    };
    CHECK(picture_text(row_of(4), rgb(0), {}) == "#o+.\n");
    CHECK(picture_text(row_of(12), rgb(0), {}).starts_with("@@**    "));
    CHECK(picture_text(row_of(12), rgb(0xFFFFFF), {}).starts_with("  ==@@  "));
}
