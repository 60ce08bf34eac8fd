// A program written against the public headers alone. They are a promise, so add to this file but never change it to
// make it compile.

#include "support.hpp"
#include "tetris/art/art_player.hpp"
#include "tetris/io/art_file.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;

TEST_CASE("A program can paint an image, store the script and play it") {
    const Image image(4, 2, {rgb(0x2040C0), 255});
    const PaintOptions options{.effort = Effort::fast,
                               .exact = true,
                               .free_colors = false,
                               .colors = 6,
                               .palette = std::nullopt,
                               .on_progress = [](double /*done*/) {}};
    const auto [artwork, repairs] = paint_picture(fit_image(image, options), options);
    CHECK(repairs.empty());

    const auto [loaded, warnings] = parse_art(format_art(artwork));
    CHECK(cropped(finished_picture(loaded)) == picture_of(image));

    const Script& script = loaded.panels.at(0).script;
    ArtPlayer player(script);
    while (!player.finished()) CHECK(player.step().locks);
    CHECK(player.tally().pieces == script.picture_length());
    CHECK(picture_of(player.field(), script.palette) == finished_picture(loaded));
    CHECK_THROWS_AS(load_art("no such file.json"), Error);
}

TEST_CASE("A program can turn, drop and score pieces by any rules") {
    for (const Rules& rules : {modern_rules(), classic_rules(), contest_rules(max_contest_level)}) {
        Playfield field = rules.empty_field();
        const RotationSystem& rotation = *rules.rotation;
        const Turned turned = rotation.turn(field.stack(), rules.spawn(Tetromino::T), Turn::clockwise).value();
        const Piece landed = rotation.dropped(field.stack(), turned.piece);
        const RowSet rows = field.lock(rotation.cells(landed), Block{.type = landed.type});

        Tally tally;
        const Clear clear = tally.count_lock(rules, rows, spin_after(field.stack(), turned), field.stack());
        CHECK(clear.lines == 0);
        CHECK(tally.pieces == 1);
        CHECK(field.stack().height() == (&rotation == &contest_rotation() ? 2 : 3));
    }
}

TEST_CASE("A program that asks for the impossible gets an error") {
    CHECK_REFUSED(contest_rules(max_contest_level + 1), "level 5");
    CHECK_REFUSED(Stack(10, Stack::max_rows + 1), "60 rows");
    CHECK_REFUSED(save_art("never written.json", {}), "nothing to play");
    CHECK_REFUSED(paint_picture(Picture(2, 2, Color{}), {.free_colors = true, .palette = Palette{}}), "palette");
}
