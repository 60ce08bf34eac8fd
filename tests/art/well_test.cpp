#include "art/well.hpp"

#include "art/playback.hpp"
#include "core/random.hpp"
#include "io/fixtures.hpp"
#include "io/result_file.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"

using namespace tetris;

namespace {

std::string well_file(const std::string& well, const std::string& entries) {
    return R"({"format_version": 3, "well": )" + well + R"(, "block_order": [)" + entries + "]}";
}

}  // namespace

TEST_CASE("A well of ten columns plays as a field does") {
    Random random(1);
    int lines = 0;
    for (int round = 0; round < 200; ++round) {
        Script on_field;
        for (int tries = 0; tries < 400; ++tries) {
            Script longer = on_field;
            longer.entries.push_back({all_tetrominoes[random.below(7)], static_cast<int>(random.below(4)),
                                      static_cast<int>(random.below(10))});
            ArtPlayer player(longer);
            player.play_to(on_field.length());
            const Motion motion = player.step();
            // Low pieces only, so that rows fill, and none that a wall stopped short.
            if (motion.end.pivot.x == longer.entries.back().x && motion.end.pivot.y < 3) on_field = longer;
        }
        Script in_well = on_field;
        in_well.well_width = art_field_width;
        ArtPlayer field(on_field);
        ArtPlayer well(in_well);
        while (!field.finished()) {
            REQUIRE(field.step().end == well.step().end);
            REQUIRE(well.picture().part({}, art_field_width, art_field_rows) == field.picture());
        }
        REQUIRE(well.tally().lines == field.tally().lines);
        lines += well.tally().lines;
    }
    CHECK(lines > 10);
}

TEST_CASE("The fixture of a well opens, plays and is written back whole") {
    const LoadedArt art = parse_art(test::fixture("art-well-v3.json"));
    CHECK(art.warnings.empty());
    REQUIRE(art.artwork.is_well());
    CHECK_FALSE(art.artwork.is_mural());
    Picture expected(3, 1);
    expected[{0, 0}] = expected[{1, 0}] = rgb(0xE07040);
    CHECK(finished_picture(art.artwork) == expected);
    CHECK(parse_art(format_art(art.artwork)).artwork == art.artwork);

    Playback playback(art.artwork, {});
    playback.finish();
    const Result result = result_of(playback);
    CHECK(result.tally.lines == 1);
    CHECK(result.fields[0].blocks.width() == 11);
}

TEST_CASE("A well with no picture size shows all from its first column on") {
    const Artwork artwork = parse_art(well_file(R"({"width": 40, "first_column": 36})", "[1, 0, 39, 1]")).artwork;
    const Picture picture = finished_picture(artwork);
    CHECK(Point{picture.width(), picture.height()} == Point{4, 4});
    CHECK(picture[{3, 3}].has_value());
}

TEST_CASE("A broken well is refused with its place") {
    const std::string wide = R"({"width": 20})";
    CHECK_REFUSED(parse_art(well_file(wide, "[5, 0, 0, 1], [5, 0, 19, 1]")), "entry 2: at x 19 the piece is outside");
    CHECK_REFUSED(parse_art(well_file(wide, "[5, 0, 2147483647, 1]")), "entry 1: at x 2147483647");
    CHECK_REFUSED(parse_art(well_file(wide, "[5, 0, 0, 0]")), "entry 1: a well takes only hard drops");
    CHECK_REFUSED(parse_art(well_file(wide, "[5, -1, 0, 1]")), "entry 1: no piece reaches direction -1");
    CHECK_REFUSED(parse_art(well_file("{}", "[5, 0, 0, 1]")), "width");
    CHECK_REFUSED(parse_art(well_file(R"({"width": 161})", "[5, 0, 0, 1]")), "width");
    CHECK_REFUSED(parse_art(well_file(R"({"width": 9, "first_column": 9})", "[5, 0, 0, 1]")), "first_column");
    std::string tower = "[1, 0, 0, 1]";
    for (int i = 0; i < 40; ++i) tower += ", [1, 0, 0, 1]";
    CHECK_REFUSED(parse_art(well_file(wide, tower)), "entry 41: the stack grows past the limit");
}

TEST_CASE("An older file's own key called well does not make it one") {
    const LoadedArt art = parse_art(R"({"well": "done", "block_order": [[5, 0, 0, 1]]})");
    CHECK(art.artwork.is_one_field());
    CHECK(art.warnings.size() == 1);
}
