#include <algorithm>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "art/playback.hpp"
#include "game/setup.hpp"
#include "io/deal_text.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "paint/fair/fair_painting.hpp"
#include "paint/solver.hpp"
#include "support.hpp"
#include "tetris/io/art_file.hpp"

using namespace tetris;
using namespace tetris::paint;
using namespace tetris::test;

namespace {

Picture bricks() { return picture_from({"aaabbbaaa.", "bbaaaaabb."}); }

/// The opening only, since whole games are slow under the sanitizers.
std::vector<Entry> opening(const std::string& deal, unsigned threads) {
    const FairGame game(std::make_shared<const FairPainter>(bricks(), PaintOptions{.threads = threads}),
                        {.order = parse_deal(deal)});
    // The first turn only fills the hold box.
    GameLoop(game.series()).run_to(9 * FairGame::time_per_piece);
    return game.script().entries;
}

/// With the piece dropped where the buttons take it.
Position steered(Position position, const Drop& drop) {
    if (drop.holds_first) REQUIRE(position.hold());
    for (const Button button : drop.steering) {
        const bool is_step = button == Button::left || button == Button::right;
        REQUIRE((is_step ? position.shift(button == Button::left ? -1 : 1)
                         : position.turn(button == Button::turn ? Turn::clockwise : Turn::counter_clockwise)));
    }
    position.hard_drop();
    return position;
}

}  // namespace

TEST_CASE("A fair game leaves the picture, follows its deal, and is a replay in the picture's colours") {
    const auto [painting, replay] = paint_fairly({bricks()}, {.exact = true}, {.seed = 5});
    const Script& script = painting.artwork.panels[0].script;
    CHECK(leaves_exactly(script, bricks()));
    CHECK(held_after(script, script.length()));
    CHECK(parse_art(format_art(painting.artwork)).artwork == painting.artwork);

    REQUIRE(replay);
    Match match(parse_replay(format_replay(*replay)));
    match.finish();
    CHECK(match.game().tally().pieces == script.length());
    CHECK(cropped(picture_of(match.game().field(), *match.setup().palette)) == cropped(bricks()));
}

TEST_CASE("A fair painter's moves depend on neither the pieces out of view nor the threads") {
    // The eighth move is the last that is made with none of the third bag in view.
    const std::string two_bags = "TIOLJSZ SZOTLIJ ";
    const std::vector<Entry> moves = opening(two_bags + "IJLOSTZ IJLOSTZ", 1);
    REQUIRE(moves.size() == 8);
    CHECK(opening(two_bags + "ZTSOLJI ZTSOLJI", 3) == moves);
    CHECK(opening("ZSJLOIT SZOTLIJ IJLOSTZ IJLOSTZ", 1) != moves);
}

TEST_CASE("A fair painter digs through a heap that is higher than its window") {
    const FairPainter painter(bricks(), {});
    const Rules rules = modern_rules();
    const Rows heap(8, "######.###");
    Position position(rules, field_from(heap), Dealer(rules, 3));
    Playfield field = field_from(heap, art_field_rows);
    position.hold();
    for (int pieces = 0; pieces < 14; ++pieces) {
        const Drop drop = painter.advise({position.as_seen(), field}).value().drop;
        position = steered(position, drop);
        position.lock();
        field.lock(drop.cells, {drop.move.type});
    }
    CHECK(field.stack().height() <= window_rows);
}

TEST_CASE("Under the ceiling a piece steps before it turns, if it cannot turn first") {
    // Upright, a new I would be as low as the top of this stack, and could not slide past the bump.
    Rows heap(17, "#########.");
    heap.insert(heap.begin(), ".......#..");
    const Rules rules = modern_rules();
    const Position position(rules, field_from(heap), Dealer({Tetromino::I, Tetromino::O}));
    const std::vector<Drop> drops = drops_in({position, field_from(heap, art_field_rows)});
    for (const Drop& drop : drops) {
        CHECK(std::ranges::is_permutation(rules.rotation->cells(steered(position, drop).piece()), drop.cells));
    }
    CHECK(
        std::ranges::any_of(drops, [](const Drop& drop) { return std::ranges::count(drop.cells, Point{9, 0}) == 1; }));
}

TEST_CASE("A piece that cannot come down as it appears passes over what stopped it, in the search as in the game") {
    Rows heap(art_picture_rows, "#########.");
    const Picture picture = picture_from(heap);
    const FairProblem fair(ColorNumbers(picture).target_of(picture, false));
    const State post{.cells = column(3) & rows_below(2), .base = art_picture_rows};
    heap.insert(heap.begin(), 2, "...#......");

    const Position position(modern_rules(), field_from(heap), Dealer({Tetromino::S, Tetromino::O}));
    const std::vector<Drop> drops = drops_in({position, field_from(heap, art_field_rows)});
    std::vector<Successor> successors;
    find_successors(fair.problem, post, successors, only(Tetromino::S));
    const Move at_left_wall{Tetromino::S, 0, 1};
    CHECK(std::ranges::count(drops, at_left_wall, &Drop::move) == 1);
    CHECK(std::ranges::count(successors, at_left_wall, &Successor::move) == 1);
}

TEST_CASE("Near the ceiling a finished picture under a hopeless heap counts as worse than a row still to paint") {
    const Picture picture = picture_from(Rows(art_picture_rows, "#########."));
    const FairProblem fair(ColorNumbers(picture).target_of(picture, false));
    const FairEvaluator evaluator(fair, {.most_rows = art_picture_rows - 1});
    const State buried{.cells = in_row(0b1010101010, 0) | in_row(0b0101010101, 1), .base = art_picture_rows};
    CHECK(evaluator.outlook_of(buried).pieces > evaluator.outlook_of({.base = art_picture_rows - 2}).pieces + 20);
}

TEST_CASE("A deal that is malformed or runs out is refused") {
    CHECK(text_of_deal(parse_deal("tio, LJSZ t")) == "TIOLJSZT");
    CHECK_REFUSED(parse_deal("TIX"), "piece 3");
    CHECK_REFUSED(parse_deal("TIOT"), "second T");
    CHECK_REFUSED(parse_deal(" "), "empty");
    for (const char* const deal : {"T", "TIO"}) {
        CHECK_REFUSED(paint_fairly({bricks()}, {}, {.order = parse_deal(deal)}), "ran out");
    }
}

TEST_CASE("A script keeps its deal only if its pieces can have come from it") {
    const LoadedArt fair = parse_art(fixture("art-fair-v1.json"));
    CHECK(fair.warnings.empty());
    CHECK(held_after(fair.artwork.panels[0].script, 2) == Tetromino::S);
    CHECK(fair.artwork.panels[0].script.seed == 12U);

    const LoadedArt cheat = parse_art(R"({"deal": "TIOLJSZ", "block_order": [[7, 0, 4, 1]]})");
    CHECK(cheat.artwork.panels[0].script.deal.empty());
    CHECK_SAYS(cheat.warnings.at(0), "do not come from the deal");
}

TEST_CASE("Standard colours keep a picture's colours apart") {
    Picture reds(3, 1);
    std::ranges::copy(std::array{rgb(0xE02020), rgb(0xD03030), rgb(0xC02040)}, reds.begin());
    const Histogram colors = histogram_of(in_standard_colors(reds));
    CHECK(colors.size() == 3);
    CHECK(colors.contains(play_palette[Tetromino::Z]));
}
