#include "paint/fair/paint_along.hpp"

#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::paint;
using namespace tetris::test;

namespace {

class Pupil {
public:
    explicit Pupil(bool has_gravity = false) : game(painter, {.seed = 5}, has_gravity) { listen(); }

    void listen() {
        if (const std::optional<Sight> sight = game.take_question()) game.take_advice(advice = painter.advise(*sight));
        game.note_hint();
    }
    void tap(Button button) {
        game.wait(Milliseconds(50));
        for (const bool pressed : {true, false}) game.apply({game.match().record().duration, button, pressed});
        listen();
    }
    void follow_advice() {
        if (game.suggests_hold()) tap(Button::hold);
        const std::vector<Button> steering = advice.value().drop.steering;
        for (const Button button : steering) tap(button);
        const Position& position = game.match().game().position();
        REQUIRE(std::ranges::is_permutation(position.rules().rotation->cells(position.ghost()),
                                            game.suggested_place().value()));
        tap(Button::hard_drop);
    }
    void paint_rows(int rows) {
        for (int piece = 0; piece < 150 && game.finished_rows() < rows; ++piece) follow_advice();
    }
    void finish() {
        for (int piece = 0; piece < 150 && !game.is_finished(); ++piece) follow_advice();
    }
    [[nodiscard]] const Playfield& field() const { return game.match().game().field(); }

    Picture picture = picture_from({"aaaaaaaa..", "bbbbbbbb.."});
    FairPainter painter{picture, {.effort = Effort::fast}};
    std::optional<Advice> advice;
    PaintAlong game;
};

}  // namespace

TEST_CASE("Following the hints paints the picture, and the record is a replay without what was undone") {
    Pupil pupil;
    pupil.follow_advice();
    const Playfield before = pupil.field();
    const Tetromino falling = pupil.game.match().game().piece().type;
    pupil.tap(Button::hard_drop);
    REQUIRE(pupil.game.undo());
    pupil.listen();
    CHECK(pupil.field() == before);
    CHECK(pupil.game.match().game().piece().type == falling);

    pupil.finish();
    REQUIRE(pupil.game.is_finished());
    const Replay record = pupil.game.match().record();
    const int pieces = pupil.game.match().game().tally().pieces;
    CHECK(pupil.game.undos() == 1);
    CHECK(pupil.game.hints() == pieces + 2);
    CHECK(pupil.game.time() > record.duration);
    Match replayed(parse_replay(format_replay(record)));
    replayed.finish();
    CHECK(replayed.game().tally().pieces == pieces);
    CHECK(cropped(picture_of(replayed.game().field(), *record.setup.palette)) == cropped(pupil.picture));

    pupil.tap(Button::hard_drop);
    CHECK(!pupil.game.undo());
    CHECK(pupil.game.match().record() == record);
}

TEST_CASE("A piece that spoils the picture is marked, and can be undone or dug out") {
    Pupil pupil;
    pupil.paint_rows(1);
    const auto drop_in_the_margin = [&] {
        for (int turns = 0; turns < 4 && pupil.game.spoiled().empty(); ++turns) {
            if (turns > 0) pupil.game.undo();
            for (int turn = 0; turn < turns; ++turn) pupil.tap(Button::turn);
            for (int step = 0; step < 6; ++step) pupil.tap(Button::right);
            pupil.tap(Button::hard_drop);
        }
    };
    // It takes a piece that fits the margin, and a moment when nothing covers that.
    for (int piece = 0; piece < 12; ++piece) {
        drop_in_the_margin();
        if (!pupil.game.spoiled().empty()) break;
        pupil.game.undo();
        pupil.listen();
        pupil.follow_advice();
    }
    REQUIRE(!pupil.game.spoiled().empty());
    for (const Point cell : pupil.game.spoiled()) {
        CHECK(pupil.field().stack().filled(cell));
        CHECK(pupil.game.is_scaffold(cell.y));
    }

    pupil.game.undo();
    CHECK(pupil.game.spoiled().empty());
    drop_in_the_margin();
    pupil.finish();
    CHECK(pupil.game.is_finished());
    CHECK(pupil.game.spoiled().empty());
}

TEST_CASE("A piece that is painted along falls only with gravity on") {
    for (const bool has_gravity : {false, true}) {
        Pupil pupil(has_gravity);
        pupil.game.wait(std::chrono::seconds(30));
        CHECK(pupil.game.match().game().tally().pieces == (has_gravity ? 1 : 0));
    }
}
