#include "game/short_game.hpp"
#include "io/fixtures.hpp"
#include "io/fumen/games.hpp"
#include "support.hpp"
#include "tetris/art/art_player.hpp"
#include "tetris/io/art_file.hpp"

using namespace tetris;
using namespace tetris::test;

TEST_CASE("An empty page is the fumen that every editor starts with") {
    CHECK(fumen_of(game_of(0).record()) == "v115@vhAAgH");
}

TEST_CASE("A fumen is found in a link, and over several lines") {
    const std::string plain = fumen_of(game_of(9).record());
    std::string escaped = plain;
    escaped.replace(4, 1, "%40");
    for (const std::string& text : {"https://example.org/?" + plain + "&lng=en", "https://example.org/#?d=" + escaped,
                                    "(https://example.org/?" + plain + "#english.js)",
                                    "\xEF\xBB\xBF " + plain.substr(0, 12) + "\r\n" + plain.substr(12) + "\r\n"}) {
        const std::vector<FumenPage> pages = parse_fumen(text);
        REQUIRE(pages.size() == 9);
        CHECK(rows_of(pages.back().field) == rows_of(game_of(8).game().field()));
    }
}

TEST_CASE("A broken fumen is refused with its cause") {
    CHECK_REFUSED(parse_fumen("hello"), "no fumen");
    CHECK_REFUSED(parse_fumen("v115@vhAAg"), "cut short in page 1");
    CHECK_REFUSED(parse_fumen("v115@vhBAgHA!A"), "page 2 of the fumen is damaged");
    std::string endless = "v115@";
    for (int i = 0; i < 200; ++i) endless += "vh/" + std::string(192, 'A');
    CHECK_REFUSED(parse_fumen(endless), "limit");
    CHECK_REFUSED(fumen_of(game_of(1, {.changes = {.width = 8}}).record()), "8 by 20");
}

TEST_CASE("A script's fumen has a page a piece, each on the field that the piece found") {
    const Artwork artwork = load_art(source_file("config/art/art_config_sample4.json")).artwork;
    const std::vector<FumenPage> pages = parse_fumen(fumen_of(artwork));
    ArtPlayer player(artwork.panels[0].script);
    REQUIRE(std::ssize(pages) == player.script().length());
    for (const FumenPage& page : pages) {
        REQUIRE(rows_of(page.field) == rows_of(player.field()));
        REQUIRE(page.piece.value().type == player.entry().type);
        player.play_to(player.tally().pieces + 1);
    }
}

TEST_CASE("A copied position comes back with its hold and its queue") {
    Match match = game_of(4);
    match.apply({Milliseconds(20), Button::hold});
    const Position& position = match.game().position();
    CHECK(arrangement_of(parse_fumen(fumen_of(position)).at(0), position.rules()) == position.arrangement(5));
}

TEST_CASE("The fixture, which tetris-fumen wrote, opens whole") {
    const std::vector<FumenPage> pages = parse_fumen(fixture("fumen-v115.fumen"));
    REQUIRE(pages.size() == 3);
    CHECK(pages[0].queue.size() == 3);
    CHECK(pages[1].field.stack().height() == 1);
    CHECK(pages[2].comment == "開幕");
}
