#include "ui/editor/toolbox.hpp"

#include "core/random.hpp"
#include "support.hpp"
#include "ui/editor/viewport.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace tetris::ui;

namespace {

/// The tools on a small mural, with the colour of 'a' chosen.
struct Bench {
    explicit Bench(const Rows& rows) : drawing(picture_from(rows), Drawing::Kind::mural) {
        tools.choose_color(drawing.inks_for(picture_from({"a"}))[{0, 0}].value());
    }

    void drag(Tool tool, std::initializer_list<Point> path, Grip grip = {}) {
        tools.choose(tool);
        for (const Point cell : path) tools.stroke_to(cell, grip);
        tools.end_stroke();
    }
    void undo() {
        tools.finish();
        drawing.undo();
    }
    [[nodiscard]] bool shows(const Rows& rows) const { return drawing.picture() == picture_from(rows); }

    Drawing drawing;
    Toolbox tools{drawing};
};

}  // namespace

TEST_CASE("Tools: a figure follows the drag, leaves no trace on the way, and is one step") {
    const Rows blank(5, ".....");
    Bench bench(blank);
    bench.drag(Tool::rectangle, {{0, 0}, {9, 9}, {3, 2}});
    CHECK(bench.shows({".....", ".....", "aaaa.", "a..a.", "aaaa."}));
    bench.undo();
    CHECK(bench.shows(blank));
    bench.drag(Tool::ellipse, {{4, 4}, {0, 3}}, {.shift = true});
    CHECK(bench.shows({".aaa.", "a...a", "a...a", "a...a", ".aaa."}));
    bench.drag(Tool::filled_ellipse, {{1, 1}, {3, 3}});
    bench.drag(Tool::filled_rectangle, {{0, 0}, {4, 1}}, {.erases = true});
    bench.drag(Tool::line, {{0, 0}, {4, 1}}, {.shift = true});
    CHECK(bench.shows({".aaa.", "a.a.a", "aaaaa", ".....", "aaaaa"}));
}

TEST_CASE("Tools: a cancelled stroke leaves nothing, and keeps what could be redone") {
    Bench bench({"..."});
    bench.drag(Tool::line, {{0, 0}});
    bench.undo();
    bench.tools.stroke_to({1, 0});
    bench.tools.cancel_stroke();
    bench.drag(Tool::line, {{2, 0}});
    CHECK(bench.shows({"..."}));
    bench.drawing.redo();
    CHECK(bench.shows({"a.."}));
}

TEST_CASE("Tools: Alt picks, Shift draws a line from the last point, and mirrors copy") {
    Bench bench({"......", "......", "..b..."});
    bench.drag(Tool::pencil, {{2, 0}}, {.alt = true});
    bench.drag(Tool::pencil, {{0, 2}});
    bench.drag(Tool::pencil, {{3, 2}}, {.shift = true});
    CHECK(bench.shows({"bbbb..", "......", "..b..."}));
    bench.tools.mirrors_left_right = bench.tools.mirrors_top_bottom = true;
    bench.drag(Tool::eraser, {{2, 2}});
    bench.drag(Tool::pencil, {{0, 0}});
    CHECK(bench.shows({"bb...b", "......", "b....b"}));
}

TEST_CASE("Tools: a selection floats over what it passes, and its whole journey is one step") {
    const Rows start{"ab.c..", "a..c.."};
    Bench bench(start);
    bench.drag(Tool::select, {{-3, -3}, {1, 1}});
    bench.drag(Tool::select, {{0, 0}, {2, 0}});
    CHECK(bench.shows({"..ab..", "..ac.."}));
    bench.tools.selection().move_by({3, 0});
    bench.tools.selection().move_by({-1, 0});
    bench.tools.selection().flip_left_right();
    bench.tools.selection().flip_top_bottom();
    CHECK(bench.shows({"...c.a", "...cba"}));
    bench.undo();
    CHECK(bench.shows(start));
}

TEST_CASE("Tools: what is cut can be pasted, and the drawing grows for what is larger") {
    Bench bench({"ab.."});
    Selection& selection = bench.tools.selection();
    selection.select({{}, 2, 1});
    selection.copy();
    selection.erase();
    selection.paste({9, 0});
    CHECK(bench.shows({"..ab"}));

    selection.place(picture_from({"z", "z"}), {});
    CHECK(bench.shows({"z...", "z.ab"}));
    CHECK_REFUSED(selection.place({600, 1}, {}), "limit");
    bench.undo();
    CHECK(bench.shows({"..ab"}));
}

TEST_CASE("Tools: whatever is done, undo leads back to the start and redo to the end") {
    const Rows start(9, "ab..c..ba");
    Bench bench(start);
    Random random(1);
    const auto somewhere = [&] { return Point{random.below(13) - 2, random.below(13) - 2}; };
    constexpr int strokes = 300;
    for (int i = 0; i < strokes; ++i) {
        bench.tools.mirrors_left_right = random.below(4) == 0;
        bench.drag(static_cast<Tool>(std::min(random.below(14), static_cast<int>(Tool::select))),
                   {somewhere(), somewhere()}, {random.below(4) == 0, random.below(8) == 0, random.below(4) == 0});
        if (random.below(5) == 0) bench.tools.selection().copy();
        if (random.below(9) == 0) bench.tools.selection().paste(somewhere());
    }
    const Picture end = bench.drawing.picture();
    for (int i = 0; i < 2 * strokes; ++i) bench.undo();
    CHECK(bench.shows(start));
    for (int i = 0; i < 2 * strokes; ++i) bench.drawing.redo();
    CHECK(bench.drawing.picture() == end);
    CHECK(end != picture_from(start));
}

TEST_CASE("Viewport: zooming keeps the cell under the mouse, and a cell is where it is drawn") {
    Viewport view;
    view.arrange({100, 50, 400, 300}, {512, 72});
    CHECK(view.rect_of({{}, 512, 72}).w == 400);
    const Point mouse{180, 195};
    view.zoom(4, mouse);
    const Point cell = view.cell_at(mouse);
    view.zoom(3, mouse);
    CHECK(view.scale() > 8);
    CHECK(view.cell_at(mouse) == cell);
    CHECK(view.rect_of({cell, 1, 1}).contains(mouse));

    view.reveal({511, 71});
    CHECK(view.area().contains(view.rect_of({{511, 71}, 1, 1}).centre()));
    view.pan({100'000, 0});
    CHECK(view.cells_in_sight().width > 0);
    view.zoom(-20, mouse);
    CHECK(view.rect_of({{}, 512, 72}).w == 400);
}
