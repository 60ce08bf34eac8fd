#include "art/drawing.hpp"

#include "art/figures.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("A stroke is undone and redone as one") {
    Drawing drawing;
    drawing.draw(line_cells({0, 0}, {3, 0}), 1);
    drawing.draw(line_cells({3, 0}, {3, 40}), 1);
    const Picture stroke = drawing.picture();
    CHECK(cropped(stroke).height() == art_field_rows);
    drawing.undo();
    CHECK(drawing.picture() == Drawing().picture());
    drawing.redo();
    CHECK(drawing.picture() == stroke);
}

TEST_CASE("Filling stops at other colours, and editing the palette recolours") {
    Drawing drawing(picture_from({"aaab", "a.ab", "aaab"}), Drawing::Kind::mural);
    drawing.flood({1, 1}, drawing.ink_at({3, 0}));
    drawing.begin_step();
    drawing.set_color(drawing.ink_at({0, 0}).value(), color_for('c'));
    CHECK(cropped(drawing.picture()) == picture_from({"cccb", "cbcb", "cccb"}));
    drawing.undo();
    CHECK(cropped(drawing.picture()) == picture_from({"aaab", "abab", "aaab"}));
}

TEST_CASE("A mural keeps thousands of colours, and a dot on it costs a dot of history") {
    Picture photo(126, 280);
    std::uint32_t next = 0;
    for (std::optional<Color>& cell : photo) cell = rgb(next += 401);
    Drawing drawing(photo, Drawing::Kind::mural);
    CHECK(drawing.picture() == photo);
    drawing.draw(line_cells({5, 5}, {5, 5}), std::nullopt);
    drawing.begin_step();
    CHECK(drawing.history_size() == 1);
    drawing.undo();
    CHECK(drawing.picture() == photo);
}

TEST_CASE("Resizing keeps a drawing on the floor and in the middle, and is undone whole") {
    Drawing drawing(picture_from({"ab.", "abc"}));
    const Picture field = drawing.picture();
    for (const int width : {11, 14, 33}) drawing.resize(Drawing::Kind::mural, {width, 30});
    CHECK(drawing.picture().part(drawing.corner_of(3), 3, 2) == cropped(field));
    drawing.resize(Drawing::Kind::field, {});
    CHECK(drawing.picture() == field);

    drawing.resize(Drawing::Kind::mural, {1, 1});
    CHECK(drawing.picture() == picture_from({"b"}));
    drawing.undo();
    CHECK(drawing.picture() == field);
    CHECK(drawing.is_field());
    drawing.redo();
    CHECK(drawing.picture() == picture_from({"b"}));
}
