#include "draw/frame.hpp"

#include "support.hpp"

using namespace tetris;

TEST_CASE("Wrapped text keeps to its width, and an excerpt to its height too") {
    Fonts fonts;
    Canvas canvas;
    canvas.begin({400, 400});
    Frame frame(canvas, fonts, Theme(rgb(0x000000)), 1, {});
    std::string words;
    for (int i = 0; i < 200; ++i) words += "fit a piece, ";
    const Sprite whole = frame.wrapped(words, {}, 150);
    CHECK(whole.width() <= 150);
    CHECK(whole.height() > 1000);
    CHECK(fonts.render(words, 16, {}, {150, 100})->h <= 100);
}
