#include "media/link.hpp"

#include "core/random.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "io/system/files.hpp"
#include "media/made_up_link.hpp"
#include "paint/well/paint_well.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"

using namespace tetris;

namespace {

constexpr std::string_view site = "http://localhost/game/";

LinkedWork released_link(const std::string& kind) { return read_link(test::fixture("link-" + kind + "-v1.txt")); }

Picture noise(int side, int colors) {
    Random random(1);
    Picture picture(side, side);
    for (std::optional<Color>& cell : picture) cell = rgb(0x010305U * static_cast<unsigned>(random.below(colors)));
    return picture;
}

}  // namespace

TEST_CASE("A released link of each kind opens") {
    CHECK(std::get<Artwork>(released_link("script")) == parse_art(test::fixture("art-script-v1.json")).artwork);
    CHECK(std::get<Replay>(released_link("replay")) == parse_replay(test::fixture("replay-modern-v2.replay")));
    CHECK(std::get<SentFumen>(released_link("fumen")).text.starts_with("v115@"));
    const auto sent = std::get<SentPicture>(released_link("picture"));
    CHECK(sent.title == "さくら");
    REQUIRE(sent.picture.width() == 3);
    CHECK(sent.picture[{0, 0}] == rgb(0xFF0000));
    CHECK(sent.picture[{2, 1}] == rgb(0x0000FF));
    CHECK(!sent.picture[{1, 1}]);
    CHECK(test::rows_of(std::get<SentBoard>(released_link("board")).arrangement.field).size() == 2);
}

TEST_CASE("A picture comes through a link cell for cell, with any number of colours") {
    for (const int colors : {1, 255, 256, 900}) {
        const LinkedWork sent = SentPicture{noise(50, colors), "<b>{0}</b> \"%s\"", "名前", rgb(0x102030)};
        CHECK(read_link(link_to(site, sent).value()) == sent);
    }
}

TEST_CASE("Even noise of 60 by 60 in a photo's colours fits in 4,000 characters") {
    const Picture picture = noise(60, 32);
    const std::string link = link_to(site, paint::paint_well(picture, {}).artwork).value();
    CHECK(link.size() <= 4000);
    CHECK(std::get<SentPicture>(read_link(link)).picture == picture);
}

TEST_CASE("A link is found among other words") {
    const Artwork artwork = parse_art(test::fixture("art-script-v1.json")).artwork;
    const std::string link = link_to(site, artwork).value();
    for (const std::string& text : {"Look: " + link + ".", "<" + link + ">\r\n", "#video 「" + link + "」"})
        CHECK(std::get<Artwork>(read_link(text)) == artwork);
    CHECK(!is_link("http://localhost/#version"));
}

TEST_CASE("A link that is cut short anywhere is refused") {
    const std::string link = link_to(site, parse_art(test::fixture("art-script-v1.json")).artwork).value();
    // The last character is only there for chat programs.
    for (std::size_t length = 0; length + 1 < link.size(); ++length)
        CHECK_REFUSED(read_link(link.substr(0, length)), "cut short");
}

TEST_CASE("A link past a limit is refused, and too much work makes none") {
    CHECK_REFUSED(read_link(test::link_with("script", std::string(20 * mebibyte, ' '))), "limit of 1 MiB");
    CHECK_REFUSED(read_link("#v1.script." + std::string(max_link_length + 1, 'A')), "32,000 characters");
    CHECK_REFUSED(read_link("#v2.script.AAAA"), "later release");
    CHECK_REFUSED(read_link(test::link_with("picture", R"({"mural": false, "width": 129, "height": 1})")), "width");
    CHECK(!link_to(site, SentPicture{noise(300, 200), "", "", {}, true}));
    CHECK_REFUSED(link_to("javascript:alert(1)", SentFumen{}), "https://");
}
