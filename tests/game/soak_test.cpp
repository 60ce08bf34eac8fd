#include <bit>

#include "core/random.hpp"
#include "game/game_loop.hpp"
#include "game/series.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;

namespace {

Setup random_setup(Random& random) {
    Setup setup{static_cast<RuleSet>(random.below(3)), Mode(modes[random.below(modes.size())]), random.below(5)};
    setup.opponent = {Opponent::Kind::nobody};
    setup.seed = random.below(1'000'000);
    setup.handling = {random.below(3) * 60, random.below(3) * 15, random.below(3) * 10,
                      random.below(2) * 40, random.percent(30),   random.percent(30)};
    const auto sometimes = [&](Range range) {
        return random.percent(25) ? std::optional(random.between(range.low, range.high)) : std::nullopt;
    };
    setup.changes = {sometimes(allowed::width), sometimes(allowed::height), sometimes({1, 300}),
                     sometimes({0, 600}),       sometimes({1, 100}),        sometimes({1, 9}),
                     sometimes({1, 200}),       sometimes({1, 60}),         random.percent(5)};
    // The ends of each range, where timers fall due all at once or never.
    const auto sometimes_an_end = [&](auto& setting, Range range) {
        if (random.percent(15)) setting = random.percent(60) ? range.low : range.high;
    };
    sometimes_an_end(setup.handling.repeat_delay_ms, allowed::repeat_delay_ms);
    sometimes_an_end(setup.handling.repeat_rate_ms, allowed::repeat_rate_ms);
    sometimes_an_end(setup.handling.soft_drop_ms, allowed::soft_drop_ms);
    sometimes_an_end(setup.changes.width, allowed::width);
    sometimes_an_end(setup.changes.height, allowed::height);
    sometimes_an_end(setup.changes.drop_interval_ms, allowed::drop_interval_ms);
    sometimes_an_end(setup.changes.lock_delay_ms, allowed::lock_delay_ms);
    sometimes_an_end(setup.changes.side_step_ms, allowed::side_step_ms);
    sometimes_an_end(setup.changes.queue_length, allowed::queue_length);
    sometimes_an_end(setup.changes.piece_limit, allowed::piece_limit);
    sometimes_an_end(setup.changes.time_limit_s, allowed::time_limit_s);
    // Random play clears rows only on a narrow field.
    if (random.percent(40)) setup.changes.width = random.between(4, 5);
    return setup;
}

int cells_in(const Stack& stack) {
    int cells = 0;
    for (int y = 0; y < stack.height(); ++y) cells += std::popcount(stack.row(y));
    return cells;
}

/// The first invariant that is broken, if any.
std::string_view fault_in(const Game& game, int expected_cells) {
    const Stack& stack = game.field().stack();
    if (cells_in(stack) != expected_cells) return "cells were made or lost";
    if (!game.ending() && !game.rules().rotation->fits(stack, game.piece())) return "the piece overlaps the stack";
    if (game.next_change() && game.next_change() <= game.elapsed()) return "a timer is overdue";
    for (int y = 0; y < stack.height(); ++y) {
        if (stack.row(y) == stack.full_row()) return "a full row stayed";
        for (int x = 0; x < stack.width(); ++x) {
            if (stack.filled({x, y}) != game.field().blocks()[{x, y}].has_value()) return "bits and blocks disagree";
        }
    }
    return "";
}

Edit random_edit(const Game& game, Random& random) {
    Edit edit{static_cast<Edit::Kind>(random.below(5))};
    if (edit.kind != Edit::Kind::arrange) return edit;
    edit.arrangement = {game.rules().empty_field(), random.tetromino(), {random.tetromino(), random.tetromino()}};
    edit.arrangement->field.fill({random.below(game.rules().width), 0}, garbage_block);
    return edit;
}

int cells_after_events(Match& match, int cells, int start_cells) {
    const Game& game = match.game();
    for (const Event& event : match.take_events()) {
        if (event.kind == Event::Kind::locked) cells += 4 - event.clear.lines * game.rules().width;
        if (event.kind == Event::Kind::garbage_rose) cells += event.rows * (game.rules().width - 1);
        if (event.kind == Event::Kind::wiped) cells = start_cells;
    }
    return cells;
}

/// Returns the number of actions taken.
int play_at_random(Match& match, Random& random) {
    const Game& game = match.game();
    const int start_cells = cells_in(game.field().stack());
    int cells = start_cells;
    int actions = 0;
    for (Milliseconds now{}; !match.over() && actions < 3000; ++actions) {
        now += Milliseconds(random.percent(50) ? 0 : random.below(random.percent(95) ? 40 : 900));
        if (random.percent(50)) match.advance_to(now);
        if (random.below(200) == 0) match.change_handling(random_setup(random).handling);
        const auto button = static_cast<Button>(random.below(button_count));
        match.apply({now, button, !game.is_down(button)});
        cells = cells_after_events(match, cells, start_cells);
        if (game.history() && !game.ending() && random.below(30) == 0) {
            match.advance_to(now);
            match.apply(random_edit(game, random));
            match.take_events();
            cells = cells_in(game.field().stack());
        }
        if (match.setup().kind().has_opponent && random.below(150) == 0) {
            match.apply(Edit{.kind = Edit::Kind::attack, .rows = random.between(1, 4)});
        }
        // Garbage that ends the game may push cells out of the top.
        if (game.position().last_exchange().overflowed) cells = cells_in(game.field().stack());
        if (const std::string_view fault = fault_in(game, cells); !fault.empty()) FAIL(std::string(fault));
    }
    return actions;
}

}  // namespace

TEST_CASE("A million random actions break no invariant, and every game equals its replay") {
    Random random(4);
    int lines = 0;
    for (int actions = 0; actions < 1'000'000;) {
        Match match(random_setup(random));
        CAPTURE(match.setup().seed);
        actions += play_at_random(match, random);
        lines += match.game().tally().lines;

        Match again(parse_replay(format_replay(match.record())));
        again.finish();
        REQUIRE(again.game().tally() == match.game().tally());
        REQUIRE(again.game().field() == match.game().field());
        REQUIRE(again.game().ending() == match.game().ending());
        REQUIRE(again.game().elapsed() == match.game().elapsed());
    }
    CHECK(lines > 1000);
}

TEST_CASE("Random games between friends equal their replays, however time is cut up") {
    Random random(5);
    std::size_t attacks = 0;
    for (int game = 0; game < 60; ++game) {
        Setup setup = random_setup(random);
        setup.rule_set = RuleSet::modern;
        setup.mode = Mode("versus");
        setup.opponent = {Opponent::Kind::a_friend};
        setup.changes.width = 4;
        GameLoop loop{Series(setup)};
        const Series& series = loop.series();
        for (int actions = 0; !series.over() && actions < 3000; ++actions) {
            loop.run_for(Milliseconds(random.below(60)));
            const auto seat = static_cast<std::size_t>(random.below(2));
            const auto button = static_cast<Button>(random.below(button_count));
            loop.apply(seat, {.button = button, .pressed = !series.match(seat).game().is_down(button)});
        }
        const Replay record = series.record();
        attacks += record.edits.size();

        GameLoop replayed{Series(parse_replay(format_replay(record)))};
        const Series& again = replayed.series();
        while (!again.over()) replayed.run_for(Milliseconds(random.below(5000)));
        REQUIRE(again.record() == record);
        for (const std::size_t seat : {0U, 1U}) {
            REQUIRE(again.wins(seat) == series.wins(seat));
            REQUIRE(again.match(seat).game().field() == series.match(seat).game().field());
        }
    }
    CHECK(attacks > 5);
}
