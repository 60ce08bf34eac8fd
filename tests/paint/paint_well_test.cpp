#include "paint/well/paint_well.hpp"

#include <cstdlib>

#include "art/layout.hpp"
#include "art/well.hpp"
#include "paint/well_pictures.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::test;
using paint::paint_well;
using paint::WellMethod;

namespace {

/// Checks all that a well promises, on the real engine.
Script checked_well(const Picture& picture, WellMethod method = WellMethod::search) {
    const Artwork artwork = paint_well(picture, {}, method).artwork;
    REQUIRE(artwork.is_well());
    REQUIRE(finished_picture(artwork) == picture);
    const Script& script = artwork.panels[0].script;
    const Well well(script);
    REQUIRE(well.width() <= picture.width() + 6);
    REQUIRE(well.height_after(script.length()) == picture.height());

    int props = 0;
    for (int y = 0; y < picture.height(); ++y) props += cells_in_row(picture, y) == 0 ? 1 : 0;
    const auto blocks = well.blocks_after(script.length(), script);
    REQUIRE(std::ranges::count_if(blocks, [](const auto& block) { return block.has_value(); }) ==
            cell_count(picture) + props);
    REQUIRE(std::ranges::max(well.drops(), {}, &Well::Drop::height).height <= picture.height() + 21);
    const Histogram colors = histogram_of(picture);
    REQUIRE(std::ranges::all_of(script.entries,
                                [&](const Entry& entry) { return entry.color && colors.contains(*entry.color); }));
    return script;
}

void check_random_wells(int count, int longest_side, WellMethod method) {
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const int width = random.between(1, longest_side);
        const int height = random.between(1, longest_side);
        checked_well(well_picture(random, static_cast<WellKind>(seed % well_kind_names.size()), width, height), method);
    }
}

Picture square_for_well(WellKind kind, int side) {
    Random random(side);
    return well_picture(random, kind, side, side);
}

}  // namespace

TEST_CASE("Well painter: every kind of picture comes out exactly") { check_random_wells(60, 16, WellMethod::search); }

TEST_CASE("Well painter: the construction needs no search") {
    check_random_wells(200, 16, WellMethod::construction_only);
}

TEST_CASE("Well painter: the construction paints every outline of four by two") {
    for (unsigned outline = 1; outline < 256; ++outline) {
        CAPTURE(outline);
        Picture picture(4, 2);
        for (int i = 0; i < 8; ++i) {
            if ((outline >> i & 1U) != 0) picture[{i % 4, i / 4}] = rgb(i);
        }
        checked_well(picture, WellMethod::construction_only);
    }
}

TEST_CASE("Well painter: the longest sides fit") {
    Random random(1);
    for (const WellMethod method : {WellMethod::search, WellMethod::construction_only}) {
        checked_well(well_picture(random, WellKind::holes, 1, max_well_picture_side), method);
        checked_well(well_picture(random, WellKind::shelves, max_well_picture_side, 2), method);
    }
}

TEST_CASE("Well painter: a photo takes under a piece a cell, and the same ones each time") {
    const Picture photo = square_for_well(WellKind::photo, 30);
    const Script script = checked_well(photo);
    CHECK(script.length() < cell_count(photo));
    CHECK(paint_well(photo, {.threads = 1}).artwork.panels[0].script == script);
}

TEST_CASE("Well painter: the pieces are well mixed") {
    for (const WellKind kind : {WellKind::flat, WellKind::photo}) {
        const Script script = checked_well(square_for_well(kind, 32));
        for (const Tetromino type : all_tetrominoes) {
            const auto count = std::ranges::count(script.entries, type, &Entry::type);
            CHECK(count > script.length() / 20);
            CHECK(count < script.length() / 4);
        }
    }
}

TEST_CASE("Well painter: work sweeps along the row") {
    const Script script = checked_well(square_for_well(WellKind::photo, 40));
    int jumps = 0;
    for (int i = 1; i < script.length(); ++i)
        jumps += std::abs(script.entries[i].x - script.entries[i - 1].x) > 8 ? 1 : 0;
    CHECK(jumps <= 40);
}

TEST_CASE("Well painter: props take the colour of the picture over them") {
    const Script script = checked_well(picture_from({"..", "ab", "..", "..", "cc"}));
    const auto blocks = Well(script).blocks_after(script.length(), script);
    for (const int y : {1, 2, 4}) {
        CHECK(std::ranges::count_if(blocks.row(y), [&](const std::optional<Block>& block) {
                  return block && block->color(script.palette) == color_for('b');
              }) == 1);
    }
}

TEST_CASE("Well painter: colours can be reduced first") {
    const Painting painting = paint_well(square_for_well(WellKind::noise, 8), {.colors = 3});
    CHECK(histogram_of(finished_picture(painting.artwork)).size() == 3);
}

TEST_CASE("Well painter: progress rises, and can cancel") {
    const Picture picture = square_for_well(WellKind::mushrooms, 20);
    std::vector<double> reports;
    paint_well(picture, {.on_progress = [&](double done) { reports.push_back(done); }});
    CHECK(std::ranges::is_sorted(reports));
    CHECK(reports.back() > 0.5);
    CHECK(reports.back() <= 1);
    CHECK(error_of([&] { paint_well(picture, {.on_progress = [](double) { throw Error("stop"); }}); }) == "stop");
}

TEST_CASE("Well painter: what cannot be painted is refused") {
    CHECK(error_of([] { paint_well(Picture(3, 3)); }) == "the picture is empty: there is nothing to paint");
    CHECK(error_of([] { paint_well(Picture(2, 129, rgb(1))); }) ==
          "a picture of 2 by 129 cells is over a well's limit of 128 a side");
    CHECK(error_of([] { paint_well(Picture(2, 2, rgb(1)), {.colors = 0}); }) == "a picture needs at least one colour");
}
