#include "tetris/paint/paint.hpp"

#include <set>

#include "art/layout.hpp"
#include "paint/mural.hpp"
#include "paint/placed_picture.hpp"
#include "paint/random_pictures.hpp"
#include "paint/recipes.hpp"
#include "paint/repair/repair.hpp"
#include "paint/solver.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

PaintOptions quick(bool exact = true) { return {.effort = Effort::fast, .exact = exact}; }

int cells_changed(const Picture& wanted, const Painting& painting) {
    const Picture painted = finished_picture(painting.artwork);
    int changed = 0;
    painted.for_each([&](Point at, const std::optional<Color>& cell) {
        changed += cell != (wanted.contains(at) ? wanted[at] : std::nullopt) ? 1 : 0;
    });
    return changed;
}

}  // namespace

TEST_CASE("Random legal pictures replay exactly, with hard drops only") {
    Random random(11);
    for (int i = 0; i < 24; ++i) {
        const Picture picture =
            random_picture(random, static_cast<Silhouette>(i % 4), random.between(2, i < 4 ? 18 : 8), 1 + i % 6);
        const Painting painting = paint_picture(picture, quick());
        CAPTURE(i);
        CHECK(cells_changed(picture, painting) == 0);
        CHECK(std::ranges::all_of(painting.artwork.panels.at(0).script.entries, &Entry::is_hard_drop));
    }
}

TEST_CASE("A picture that pieces tile needs no scaffold") {
    CHECK(paint_picture(picture_from({"aaaaaa....", "aaaaaa...."}), quick()).artwork.length() == 3);
}

TEST_CASE("A picture that cannot exist is refused by row and rule, or gets one small repair") {
    struct Case {
        Rows rows;
        std::string refusal;
        int cells_changed;
    };
    for (const Case& test : {Case{{"..aaa.....", "aaaaaaaaaa"}, "row 2 is full", 1},
                             Case{{"..a.......", "..........", "..aa......"}, "row 2 is empty", 1},
                             Case{{"..a.......", "..aa......"}, "odd", 1},
                             Case{{"abcdefg...", "abcdefa..."}, "has a seventh colour", 1}}) {
        const Picture picture = picture_from(test.rows);
        CHECK_REFUSED(paint_picture(picture, quick()), test.refusal);
        const Painting painting = paint_picture(picture, quick(false));
        CHECK(painting.repairs.size() == 1);
        CHECK(cells_changed(picture, painting) <= test.cells_changed + 1);
    }
}

TEST_CASE("Full rows all lose the same edge") {
    const Painting painting = paint_picture(picture_from(Rows(4, "aaabbbbaaa")), quick(false));
    CHECK(cropped(finished_picture(painting.artwork)).width() == 9);
}

TEST_CASE("A seventh colour is painted if it comes in pairs") {
    const Picture picture = picture_from({".abcdefgg.", ".abcdefgg."});
    CHECK(cells_changed(picture, paint_picture(picture, quick())) == 0);
}

TEST_CASE("With a fixed palette a lone O cell is refused or recoloured") {
    Picture picture(10, 1);
    picture[{2, 0}] = default_art_palette[Tetromino::O];
    picture[{3, 0}] = default_art_palette[Tetromino::T];
    PaintOptions options = quick();
    options.palette = default_art_palette;
    CHECK_REFUSED(paint_picture(picture, options), "row 1 has a lone O");
    options.exact = false;
    CHECK(cells_changed(picture, paint_picture(picture, options)) == 1);
}

TEST_CASE("Above 18 rows the way in is checked, and what cannot be reached is given up") {
    const Picture thin = picture_from(Rows(20, "aa........"));
    CHECK(cells_changed(thin, paint_picture(thin, quick())) == 0);
    const Picture wall = picture_from(Rows(22, "aaaaaaaaa."));
    CHECK_REFUSED(paint_picture(wall, quick()), "row");
    const Painting painting = paint_picture(wall, quick(false));
    CHECK_FALSE(painting.repairs.empty());
    CHECK(stack_height(finished_picture(painting.artwork)) >= 18);
}

TEST_CASE("Rows lost from the top do not cost a cell each to even the count") {
    const Painting painting = paint_picture(picture_from(Rows(22, "aaaaaaaaa.")), quick(false));
    const Picture painted = finished_picture(painting.artwork);
    const int rows = stack_height(painted);
    CHECK(cell_count(painted) == 9 * rows / 2 * 2);
    CHECK(std::ssize(painting.repairs) == 22 - rows + rows % 2);
}

TEST_CASE("A stall is eased by small changes, each to another cell") {
    paint::RepairedPicture repaired(picture_from({"aaaab.....", "aabba.....", "aaaaaa...."}));
    std::set<std::pair<int, int>> places;
    paint::NodeBudget plenty;
    for (int stalls = 0; stalls < 3; ++stalls) paint::ease_stall(repaired, 1, quick(false), plenty);
    for (const paint::Repair& repair : repaired.repairs()) {
        CHECK(repair.change == paint::Repair::Change::recolored_cell);
        places.emplace(repair.at.x, repair.at.y);
    }
    CHECK(places.size() == 3);
}

TEST_CASE("In the end a stalled row is dropped, and the rows above it keep their numbers") {
    paint::RepairedPicture repaired(picture_from({"aaaab.....", "aabba.....", "aaaaaa...."}));
    repaired.apply({{0, 1}}, paint::Repair::Reason::odd_count);
    paint::NodeBudget spent{0};
    paint::ease_stall(repaired, 1, quick(false), spent);
    CHECK(repaired.picture() == picture_from({"aaaab.....", "aaaaaa...."}));
    repaired.apply({{4, 1}}, paint::Repair::Reason::odd_count);
    using enum paint::Repair::Change;
    using enum paint::Repair::Reason;
    CHECK(repaired.repairs() ==
          std::vector<paint::Repair>{{removed_row, no_way, {0, 1}}, {removed_cell, odd_count, {4, 2}}});
}

TEST_CASE("Free colours lift the limit of six") {
    Random random(5);
    const Picture picture = random_picture(random, Silhouette::solid, 6, 40);
    REQUIRE(histogram_of(picture).size() > 7);
    CHECK(cells_changed(picture,
                        paint_picture(picture, {.effort = Effort::fast, .exact = true, .free_colors = true})) == 0);
}

TEST_CASE("A mural hides what its fields need, so any picture comes out exactly") {
    const Picture picture = picture_from({"a........bbbbbbbbb..c",  //
                                          "...........bbb.......",  //
                                          "aaaaaaaaabbbbbbbbbccc"});
    const Painting painting = paint_picture(picture, quick());
    CHECK(painting.artwork.panels.size() == 3);
    CHECK(finished_picture(painting.artwork) == picture);
    CHECK(paint::panel_grid(64, 16).back().width == 8);
    CHECK_REFUSED(paint_picture(Picture(300, 300, Color{}), quick()), "limit of 256 panels");
}

TEST_CASE("Recipes leave their two dots, mirrored or not") {
    std::vector<Recipe> recipes = paint::blank_recipes();
    CHECK(recipes.size() == 2205 + 4900);
    const std::vector<std::string> keys{"xs_0443", "xs_2535", "xs_2541", "xs_5294", "xs_43_04", "xs_52_94"};
    std::erase_if(recipes, [&](const Recipe& recipe) { return std::ranges::count(keys, recipe.key()) == 0; });
    paint::solve_recipes(recipes);
    REQUIRE(recipes.size() == keys.size());
    for (const Recipe& recipe : recipes) {
        CAPTURE(recipe.key());
        CHECK(recipe.is_possible == (recipe.key() != "xs_2541"));
        CHECK(paint::leaves_exactly({.entries = recipe.entries}, recipe.picture()) == recipe.is_possible);
    }
}

TEST_CASE("Repairs and refusals count rows and columns as the user's image does") {
    const Picture small = picture_from({"aaa", "a.a", "aaa", "aaa"});
    const Painting painting = paint_picture(small, quick(false));
    const Picture painted = finished_picture(painting.artwork).part({3, 0}, 3, 4);
    REQUIRE(painting.repairs.size() == 1);
    int changed = 0;
    small.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell == painted[at]) return;
        ++changed;
        CHECK_SAYS(painting.repairs[0],
                   "row " + std::to_string(4 - at.y) + ", column " + std::to_string(at.x + 1) + ":");
    });
    CHECK(changed == 1);

    Image sheet(32, 32);
    for (int x = 5; x < 15; ++x) sheet[{x, 20}] = {rgb(0x204080), 255};
    CHECK_SAYS(paint::paint_placed(paint::fit_and_place(sheet, {}, {}), quick(false)).repairs.at(0),
               "row 12, column 15:");

    CHECK_REFUSED(paint_picture(picture_from({"abcdefg.....aa", "aaaaaaa.....aa"}), quick()),
                  "panel 1: the picture cannot exist: row 1 has");
    CHECK(paint::describe({.at = {1, 0}}, {{-3, 0}, {3, 3}}).starts_with("row 3, 2 cells left of the image:"));
}
