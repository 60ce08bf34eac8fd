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

TEST_CASE("An emoji among letters is drawn in its own colours") {
    Fonts fonts;
    if (fonts.render_emoji(U"🍎").width() == 0) {
        WARN("TEST_SKIPPED: no font has emoji in colour");
        return;
    }
    for (const Point room : {Point{}, Point{90, 400}}) {
        const Surface text = fonts.render("さくら and an 🍎", 20, rgb(0xFFFFFF), room);
        int red = 0;
        for (int y = 0; y < text->h; ++y) {
            for (const Uint32 pixel : pixel_row(*text, y)) red += rgb(pixel).red > rgb(pixel).blue + 100 ? 1 : 0;
        }
        CHECK(red > 100);
    }
}
