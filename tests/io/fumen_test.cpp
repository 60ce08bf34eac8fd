#include "game/short_game.hpp"
#include "io/deal_text.hpp"
#include "io/fixtures.hpp"
#include "io/fumen/comment.hpp"
#include "io/fumen/games.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"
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
    CHECK(arrangement_of(parse_fumen(fumen_of(position)), position.rules()) == position.arrangement(5));
}

TEST_CASE("The fixture, which tetris-fumen wrote, opens whole") {
    const std::vector<FumenPage> pages = parse_fumen(fixture("fumen-v115.fumen"));
    REQUIRE(pages.size() == 3);
    CHECK(pages[0].queue.size() == 3);
    CHECK(pages[1].field.stack().height() == 1);
    CHECK(pages[2].comment == "開幕");
}

TEST_CASE("Words and punctuation around a code are no part of it") {
    for (const int pieces : {1, 9, 70}) {
        const std::string code = fumen_of(game_of(pieces).record());
        for (const std::string before : {"", "see <", "bob115@example.org has a v115@ code, 100%: ", "これ「"}) {
            for (const std::string after : {" any ideas", "\nthanks\n", "? Or not", ".", ", then", "!", ">", "`", "**",
                                            "||", "'", "]", "」です", " v115@vhAAgH", " https://example.org/"}) {
                CAPTURE(before, after);
                CHECK(std::ssize(parse_fumen(std::string(before).append(code).append(after))) == pieces);
            }
        }
    }
}

TEST_CASE("A code may be broken at any digit, or saved as UTF-16") {
    const std::string code = fumen_of(game_of(30).record());
    std::string wide = "\xFF\xFE";
    for (const char sign : code) wide += {sign, '\0'};
    CHECK(parse_fumen(wide).size() == 30);
    for (std::size_t at = 5; at < code.size(); ++at) {
        CHECK(parse_fumen(code.substr(0, at) + "\n" + code.substr(at) + " ok").size() == 30);
    }
}

TEST_CASE("A quiz may have spaces, small letters and several rounds, and its last held piece is played") {
    using enum Tetromino;
    fumen::Comment comment("#Q= [s] (T) i o; #Q=[L]();Well done");
    const auto shown = [&] {
        FumenPage page;
        comment.show_on(page);
        return (page.held ? letter_of(*page.held) : '-') + text_of_deal(page.queue) + page.comment;
    };
    CHECK(shown() == "STIO");
    for (const auto& [played, left] :
         {std::pair(S, "TIO"), {Z, "TIO"}, {I, "TO"}, {O, "-T"}, {T, "-L"}, {L, "-Well done"}}) {
        comment.spend(played);
        CHECK(shown() == left);
    }
    comment = fumen::Comment("#Q=[what] is this");
    CHECK(shown() == "-#Q=[what] is this");
}

TEST_CASE("Saving a fumen that is too long for us to open says so") {
    const TemporaryFolder folder;
    FumenWriter writer;
    for (std::size_t page = 0; page < most_fumen_pages; ++page) writer.add({});
    CHECK(save_fumen(folder / "a.fumen", writer.text()).empty());
    CHECK(load_fumen(folder / "a.fumen").size() == most_fumen_pages);
    writer.add({});
    CHECK_SAYS(save_fumen(folder / "a.fumen", writer.text()).at(0), "10,000 pages");
}

TEST_CASE("The queue of a page is the pieces of the pages that follow") {
    const std::vector<FumenPage> pages = parse_fumen(fumen_of(game_of(9).record()));
    const Game after_two = game_of(2).game();
    CHECK(arrangement_of(std::span(pages).subspan(2), after_two.rules()).queue ==
          after_two.position().arrangement(6).queue);
}
