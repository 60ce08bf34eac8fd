#include "tetris/io/art_file.hpp"

#include "io/fixtures.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "media/picture_source.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("An art file as people save it reads like a clean one") {
    const Artwork clean = parse_art(R"({"color": {"shapeO": "0xAB12CD"}, "block_order": [[5, 0, 8, 1]]})").artwork;
    CHECK(clean.panels.at(0).script.palette[Tetromino::O] == rgb(0xAB12CD));
    CHECK(
        parse_art(
            "\xEF\xBB\xBF{ // \x8F\x6F\r\n\"color\": {\"shapeO\": \"#ab12cd\"},\r\n\"block_order\": [[5.0, 0, 8, 1]]}")
            .artwork == clean);
    const LoadedArt odd =
        parse_art(R"({"memo": 1, "color": {"shapeO": "dAB12CD"}, "block_order": [], "block_order": [[5, 0, 8, 1]]})");
    CHECK(odd.artwork == clean);
    CHECK(odd.warnings.size() == 3);
}

TEST_CASE("A broken art file is refused, naming the place and the cause") {
    const auto with_entry = [](const std::string& entry) {
        return parse_art("{\"block_order\": [[1, 0, 0, 1],\n" + entry + "\n]}");
    };
    CHECK_REFUSED(with_entry("[1, 0, 0, 1],"), "line 2: remove the comma");
    CHECK_REFUSED(with_entry("[1, 0, 0, 1] [1, 0, 0, 1]"), "a comma or a closing ]");
    CHECK_REFUSED(with_entry("[1，0, 0, 1]"), "full-width");
    CHECK_REFUSED(with_entry("[1, 0, 0, 1, 0xFF0000]"), "0xFF0000 is not JSON");
    CHECK_REFUSED(with_entry("[1, 0, 0, 1, \"FF0000]"), "line 2: a closing \" is missing");
    CHECK_REFUSED(with_entry("[1e999, 0, 0, 1]"), "line 2");
    for (const char* const entry :
         {"[8,0,0,1]", "[1,0,0]", "[1,0,0.5,1]", "[true,0,0,1]", "[4294967297,0,0,1]", "[1,0,0,1,7]", "3"}) {
        CHECK_REFUSED(with_entry(entry), "entry 2");
    }
    CHECK_REFUSED(with_entry(std::string(20, '[')), "nest");
    CHECK_REFUSED(parse_art(" \n"), "empty");
    CHECK_REFUSED(parse_art("{\"block_order\": [[1"), "ends too soon");
    CHECK_REFUSED(parse_art(R"({"color": {"shapeI": "#f00"}})"), "shapeI");
    CHECK_REFUSED(parse_art(R"({"format_version": 4})"), "newer release");
    CHECK_REFUSED(parse_art(R"({"panels": [{"block_order": []}]})"), "panel 1: \"place\" is missing");
}

TEST_CASE("A mural's warnings name their panel, and its panels stay within the limit") {
    const auto placed_at = [](const std::string& left) {
        return parse_art(
            R"({"panels": [{"block_order": [[5, 9, 0, 1]], "place": {"bottom": 0, "width": 2, "height": 2, "left": )" +
            left + "}}]}");
    };
    CHECK_SAYS(placed_at("510").warnings.at(0), "panel 1: entry 1");
    CHECK_REFUSED(placed_at("511"), "left must be a whole number from 0 to 510");
}

TEST_CASE("Version 1 scripts and murals open whole, and survive being written") {
    const Artwork script = load_art(source_file("tests/fixtures/art-script-v1.json")).artwork;
    CHECK(script.title == "おにぎり \"1\"");
    CHECK(script.author == "The tetris project");
    CHECK(script.background == rgb(0x102030));
    CHECK(script.panels.at(0).script.entries.at(1) == Entry{Tetromino::T, 1, 6, 0, rgb(0x00FF80)});
    const Artwork mural = load_art(source_file("tests/fixtures/art-mural-v1.json")).artwork;
    CHECK(finished_picture(mural).width() == 3);
    for (const Artwork& artwork : {script, mural}) CHECK(parse_art(format_art(artwork)).artwork == artwork);
}

TEST_CASE("Each shipped sample is titled, and plays to its drawing", "[all-formats]") {
    int samples = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_file("assets/gallery"))) {
        const int number = std::stoi(entry.path().stem().string());
        const LoadedArt art = load_art(source_file("config/art/art_config_sample" + std::to_string(number) + ".json"));
        CAPTURE(number);
        CHECK(art.artwork.title == title_from(entry.path()));
        CHECK(cropped(finished_picture(art.artwork)) ==
              cropped(fit_image(std::get<DecodedImage>(load_picture_source(entry.path())).image)));
        ++samples;
    }
    CHECK(samples == 42);
    const auto files = art_files_in(source_file("config/art"));
    CHECK(files.at(9).filename() == "art_config_sample10.json");
    for (const auto& file : files) CHECK(thumbnail_of(file).problem.empty());
}

TEST_CASE("A version 2 mural shows each panel from its first column, and survives being written") {
    const Artwork mural = parse_art(fixture("art-mural-v2.json")).artwork;
    CHECK(finished_picture(mural) == Picture(3, 2, default_art_palette[Tetromino::O]));
    CHECK(parse_art(format_art(mural)).artwork == mural);
    CHECK_SAYS(format_art(mural), R"("format_version": 2)");
}
