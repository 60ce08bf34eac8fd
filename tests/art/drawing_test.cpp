#include "art/drawing.hpp"

#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("A stroke is undone and redone as one") {
    Drawing drawing;
    drawing.draw_line({0, 0}, {3, 0}, 1);
    drawing.draw_line({3, 0}, {3, 40}, 1);
    const Picture stroke = drawing.picture();
    CHECK(cropped(stroke).height() == art_field_rows);
    drawing.undo();
    CHECK(drawing.picture() == Drawing().picture());
    drawing.redo();
    CHECK(drawing.picture() == stroke);
}

TEST_CASE("Filling stops at other colours, and editing the palette recolours") {
    Drawing drawing(picture_from({"aaab", "a.ab", "aaab"}));
    drawing.flood({1, 1}, drawing.ink_at({3, 0}));
    drawing.begin_step();
    drawing.set_color(drawing.ink_at({0, 0}).value(), color_for('c'));
    CHECK(cropped(drawing.picture()) == picture_from({"cccb", "cbcb", "cccb"}));
    drawing.undo();
    CHECK(cropped(drawing.picture()) == picture_from({"aaab", "abab", "aaab"}));
}
