#include "bot/bot_game.hpp"
#include "draw/rewards.hpp"
#include "draw/scenery.hpp"
#include "support.hpp"

using namespace tetris;
using namespace std::chrono_literals;

namespace {

std::vector<Label> labels_of(const std::function<void(Frame&)>& draw) {
    Fonts fonts;
    Canvas canvas;
    canvas.begin({400, 600});
    Frame frame(canvas, fonts, Theme(Color{}), 1, {});
    std::vector<Label> labels;
    frame.list_labels_in(labels);
    draw(frame);
    return labels;
}

}  // namespace

TEST_CASE("The name of a feat goes with the next clear, or after a moment") {
    const Match match{Setup{}};
    Rewards rewards;
    const auto says = [&](const std::string& words) {
        const auto draw = [&](Frame& frame) { rewards.draw_in_column(frame, {0, 0, 200, 600}, [](Rect /*place*/) {}); };
        return std::ranges::count(labels_of(draw), words, &Label::words) > 0;
    };
    rewards.on_event({.kind = Event::Kind::locked, .clear = {.lines = 4}}, match);
    CHECK(says("TETRIS"));
    SECTION("A single follows") { rewards.on_event({.kind = Event::Kind::locked, .clear = {.lines = 1}}, match); }
    SECTION("Nothing follows") { rewards.update(2s); }
    CHECK_FALSE(says("TETRIS"));
}

TEST_CASE("Words on a field stand above its stack, however high that is") {
    constexpr Rect field{100, 100, 200, 400};
    Match match{Setup{}};
    while (!match.game().ending()) {
        const auto labels = labels_of([&](Frame& frame) { draw_band(frame, field, match.game(), "WINNER", {}); });
        CHECK(labels.at(0).rect.bottom() <= field.bottom() - 20 * std::min(20, match.game().field().stack().height()));
        match.apply({.button = Button::hard_drop});
        match.apply({.button = Button::hard_drop, .pressed = false});
    }
}

TEST_CASE("Each level builds one picture of the scenery, and so does a race") {
    const auto built_by = [](const Setup& setup) {
        const Match match = test::bot_game(setup);
        return std::pair(scenery_stage_of(match) - scenery_stage_of(Match(setup)), match.game().tally().lines);
    };
    const auto [pictures, lines] = built_by({.changes = {.piece_limit = 70}});
    CHECK(lines > 10);
    CHECK(std::abs(pictures - lines / 10.0) < 0.01);
    CHECK(std::abs(built_by({.mode = Mode("sprint"), .goal = 20}).first - 1) < 0.01);
}

TEST_CASE("A finished picture is admired before the next one comes") {
    Scenery scenery;
    scenery.follow(0.9, {}, false);
    const Color first = scenery.key_color();
    for (int frame = 0; frame < 20; ++frame) scenery.follow(1.1, 50ms, false);
    CHECK(scenery.key_color() == first);
    for (int frame = 0; frame < 40; ++frame) scenery.follow(1.1, 50ms, false);
    CHECK(scenery.key_color() != first);
    CHECK_FALSE(scenery.next_update(1.1));
}
