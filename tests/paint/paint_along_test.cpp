#include "paint/fair/paint_along.hpp"

#include "game/player.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace tetris::paint;
using namespace tetris::test;

namespace {

class Apprentice {
public:
    explicit Apprentice(bool has_gravity = false) : loop(PaintAlong::series_for(*painter, {.seed = 5}, has_gravity)) {
        loop.listen([this](const Event& event, std::size_t /*seat*/) { game.on_event(event); });
        listen();
    }

    void listen() {
        game.poll();
        game.note_hint();
    }

    void tap(Button button) {
        loop.run_for(Milliseconds(50));
        for (const bool pressed : {true, false}) loop.apply(0, {.button = button, .pressed = pressed});
        listen();
    }

    void follow_advice() {
        if (game.suggests_hold()) tap(Button::hold);
        const Position& position = loop.game().position();
        const auto is_over_its_place = [&] {
            return std::ranges::is_permutation(position.rules().rotation->cells(position.ghost()),
                                               game.suggested_place().value());
        };
        for (int move = 0; move < 100 && !is_over_its_place(); ++move) tap(sweeping(move));
        REQUIRE(is_over_its_place());
        tap(Button::hard_drop);
    }
    void paint_rows(int rows) {
        for (int piece = 0; piece < 150 && game.finished_rows() < rows; ++piece) follow_advice();
    }
    void finish() {
        for (int piece = 0; piece < 150 && !game.is_finished(); ++piece) follow_advice();
    }
    [[nodiscard]] const Playfield& field() const { return loop.match().game().field(); }

    Picture picture = picture_from({"aaaaaaaa..", "bbbbbbbb.."});
    SharedPainter painter = std::make_shared<const FairPainter>(picture, PaintOptions{.effort = Effort::fast});
    GameLoop loop;
    PaintAlong game{painter, loop, JobRunner::at_once()};
};

}  // namespace

TEST_CASE("Following the hints paints the picture, and the record is a replay without what was undone") {
    Apprentice pupil;
    pupil.follow_advice();
    const Playfield before = pupil.field();
    const Tetromino falling = pupil.loop.match().game().piece().type;
    pupil.tap(Button::hard_drop);
    REQUIRE(pupil.game.undo());
    pupil.listen();
    CHECK(pupil.field() == before);
    CHECK(pupil.loop.match().game().piece().type == falling);

    pupil.finish();
    REQUIRE(pupil.game.is_finished());
    const Replay record = pupil.loop.match().record();
    const int pieces = pupil.loop.match().game().tally().pieces;
    CHECK(pupil.game.undos() == 1);
    CHECK(pupil.game.hints() == pieces + 2);
    CHECK(pupil.loop.time_played() > record.duration);
    Match replayed(parse_replay(format_replay(record)));
    replayed.finish();
    CHECK(replayed.game().tally().pieces == pieces);
    CHECK(cropped(picture_of(replayed.game().field(), *record.setup.palette)) == cropped(pupil.picture));

    pupil.tap(Button::hard_drop);
    CHECK(!pupil.game.undo());
    CHECK(pupil.loop.match().record() == record);
}

TEST_CASE("A piece that spoils the picture is marked, and can be undone or dug out") {
    Apprentice pupil;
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
        Apprentice pupil(has_gravity);
        pupil.loop.run_for(std::chrono::seconds(30));
        CHECK(pupil.loop.match().game().tally().pieces == (has_gravity ? 1 : 0));
    }
}
