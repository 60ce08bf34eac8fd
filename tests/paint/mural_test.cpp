#include "paint/mural.hpp"

#include <random>

#include "art/layout.hpp"
#include "paint/fit/auto_picture.hpp"
#include "paint/solver.hpp"
#include "support.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;
using namespace tetris::test;

namespace {

PaintOptions mural_options(bool free_colors) { return {.effort = Effort::fast, .free_colors = free_colors}; }

/// One cell in `one_in` is filled.
Picture scattered_cells(Point size, unsigned one_in, unsigned colors, unsigned seed) {
    std::mt19937 random(seed);
    Picture picture(size.x, size.y);
    for (std::optional<Color>& cell : picture) {
        if (random() % one_in == 0) cell = rgb(static_cast<std::uint32_t>(random() % colors) * 0x3779B1U);
    }
    return picture;
}

}  // namespace

TEST_CASE("Mural: noise and dots come out unchanged, on any number of threads") {
    for (const bool free_colors : {false, true}) {
        for (const unsigned one_in : {1U, 2U, 9U}) {
            CAPTURE(free_colors, one_in);
            const Picture picture = scattered_cells({18, 5}, one_in, free_colors ? 999 : 6, one_in);
            PaintOptions options = mural_options(free_colors);
            options.threads = 3;
            const Painting painting = paint::paint_as_mural({picture}, options);
            CHECK(finished_picture(painting.artwork) == picture);
            CHECK(painting.repairs.empty());
            options.threads = 1;
            CHECK(paint::paint_as_mural({picture}, options).artwork == painting.artwork);
        }
    }
}

TEST_CASE("Mural: a part that no placement can paint is cut smaller") {
    // One field cannot have nine colours.
    const Picture part = picture_from({"abcdefghi", "ihgfedcba"});
    const Artwork cut{.panels = paint::exact_panels(part, mural_options(false), {1, 8})};
    CHECK(cut.panels.size() > 1);
    CHECK(finished_picture(cut) == part);
}

TEST_CASE("Mural: only a picture that cannot stand on a field becomes one") {
    const PaintOptions options = mural_options(true);
    CHECK_FALSE(paint::paint_chosen(picture_from({"ab", "ba"}), options).artwork.is_mural());
    for (const Rows& rows : {Rows{"a"}, Rows{"aaa", "aba", "aaa"}, Rows{"aa", "..", "bb"}, Rows(2, "aaaaaaaaaa"),
                             Rows{"a" + std::string(20, '.')}}) {
        CAPTURE(rows);
        const Artwork artwork = paint::paint_chosen(picture_from(rows), options).artwork;
        CHECK(artwork.is_mural());
        CHECK(finished_picture(artwork) == picture_from(rows));
    }
}

TEST_CASE("Mural: too many colours in a panel are merged, or refused") {
    const Picture picture = picture_from({"abcdefghaaaaaaaa"});
    const Painting painting = paint_picture(picture, mural_options(false));
    REQUIRE(painting.repairs.size() == 1);
    CHECK_SAYS(painting.repairs[0], "panel 1: merged 8 colours");
    CHECK(cell_count(finished_picture(painting.artwork)) == 16);
    CHECK_REFUSED(paint_picture(picture, {.exact = true}), "seventh colour");
}

TEST_CASE("Mural: after an edit only the changed panel is searched") {
    Picture picture = scattered_cells({16, 4}, 1, 3, 5);
    // Its scripts colour their pieces by a palette, which those of a new search with free colours would not.
    const Artwork opened = paint::paint_as_mural({picture}, mural_options(false)).artwork;
    picture[{12, 1}] = color_for('x');
    const Artwork edited = paint::paint_as_mural({picture}, mural_options(true), paint::parts_of(opened)).artwork;
    CHECK(edited.panels.front() == opened.panels.front());
    CHECK(finished_picture(edited) == picture);
}
