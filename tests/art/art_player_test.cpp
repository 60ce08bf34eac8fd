#include "art/findings.hpp"
#include "art/steering.hpp"
#include "core/random.hpp"
#include "support.hpp"
#include "words/text.hpp"

using namespace tetris;
using namespace tetris::test;
using namespace std::chrono_literals;
using enum Tetromino;

namespace {

Rows after(const std::vector<Entry>& entries) {
    const Script script{.entries = entries};
    ArtPlayer player(script);
    player.play_to(script.length());
    return rows_of(player.field());
}

Artwork artwork_of(const std::vector<Entry>& entries) { return {.panels = {{.script = {.entries = entries}}}}; }

std::vector<std::string> findings_in(const std::vector<Entry>& entries) {
    Playback playback(artwork_of(entries), {});
    std::vector<std::string> all;
    playback.finish([&](std::size_t panel, const Motion& motion) {
        std::ranges::transform(findings_of(playback, panel, motion, true), std::back_inserter(all),
                               [](const Finding& finding) { return describe(finding); });
    });
    return all;
}

}  // namespace

TEST_CASE("An entry turns, slides as far as the wall lets it, and drops") {
    CHECK(after({{I, 1, 0}, {L, 2, 9}}) == Rows{"........LL", ".........L", "IIII.....L"});
    CHECK(after({{T, 4, 5}}) == after({{T, 0, 5}}));
}

TEST_CASE("A slow piece takes a step for each row, and scores nothing for it") {
    const Script script{.entries = {{O, 0, 0, 0}, {O, 0, 2, 1}}};
    ArtPlayer player(script);
    player.play_to(1);
    CHECK(player.steps() == 21);
    CHECK(player.tally().score == 0);
    player.play_to(2);
    CHECK(player.tally().score == 20);
}

TEST_CASE("An emptied field earns the level's bonus") {
    const Script script{.entries = {{O, 0, 0}, {O, 0, 2}, {O, 0, 4}, {O, 0, 6}, {O, 0, 8}}};
    for (const auto& [level, bonus] : {std::pair(0, 0), std::pair(1, 500), std::pair(3, 4000)}) {
        ArtPlayer player(script, level);
        player.play_to(5);
        CHECK(player.tally().score == 100 + 300 + bonus);
    }
}

TEST_CASE("A piece with no room wipes the field, and is named") {
    const std::vector<Entry> tower(6, {I, 0, 5});
    CHECK(after(tower) == Rows(4, ".....I...."));
    CHECK_SAYS(findings_in(tower).at(0), "entry 6: top-out");
}

TEST_CASE("Only the stack, not the wall, counts as keeping a piece from its place") {
    std::vector<Entry> entries(5, {I, 0, 2});
    entries.push_back({O, 0, 9});
    CHECK(findings_in(entries).empty());
    entries.push_back({I, 0, 0});
    CHECK_SAYS(findings_in(entries).at(0), "entry 7: the stack kept");
}

TEST_CASE("Ten or more slow I pieces at the end are padding") {
    Script script{.entries = {{O, 0, 0}}};
    script.entries.resize(10, {I, 0, 5, 0});
    CHECK(script.picture_length() == 10);
    script.entries.push_back({I, 0, 5, 0});
    CHECK(script.picture_length() == 1);
    CHECK(cropped(finished_picture({.panels = {{script}}})) == Picture(2, 2, default_art_palette[O]));
}

TEST_CASE("Within a step a piece first turns, then slides, then falls") {
    const Motion motion = steer(Stack(10, 22), {L, 0, {5, 20}}, {L, 2, 1});
    CHECK(piece_during(motion, 0) == motion.start);
    CHECK(piece_during(motion, 0.25) == Piece{L, 2, {5, 20}});
    CHECK(piece_during(motion, 0.55) == Piece{L, 2, {1, 20}});
    CHECK(piece_during(motion, 1) == motion.end);
}

TEST_CASE("Playback keeps time whatever the frames, and stops at its limits") {
    const Artwork artwork = artwork_of(std::vector<Entry>(3000, {O, 0, 0}));
    Playback playback(artwork, {.step = 1ms, .limits = {.time = 2s}});
    for (int frame = 0; frame < 60; ++frame) playback.advance(17ms);
    CHECK(playback.position() == 1020);
    playback.finish();
    CHECK(playback.position() == 2000);
    Playback counted(artwork, {.limits = {.pieces = 7}});
    counted.finish();
    CHECK(counted.position() == 7);
}

TEST_CASE("Seeking gives what playing from the start gives") {
    Random random(2);
    std::vector<Entry> entries(2000);
    for (Entry& entry : entries) entry = {random.tetromino(), random.below(4), random.below(10), random.below(2)};
    Playback playback(artwork_of(entries), {});
    playback.prepare_seeking();
    for (const int position : {1999, 3, 512, 2000, 1023, 0}) {
        playback.seek(position);
        ArtPlayer straight(playback.artwork().panels[0].script);
        straight.play_to(position);
        CHECK(playback.players()[0].field() == straight.field());
        CHECK(playback.players()[0].tally() == straight.tally());
    }
}
