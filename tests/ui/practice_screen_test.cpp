#include "io/fumen/fumen.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/practice_request.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

struct PracticeDesk : Desk {
    PracticeDesk() { open_practice(shell, {}); }

    GameScreen& screen() { return top<GameScreen>(); }
    const Game& game() { return screen().loop().game(); }
};

}  // namespace

TEST_CASE_METHOD(PracticeDesk, "A drag along a row fills all of it but one cell, and is one undo") {
    app.draw();
    mouse(SDL_MOUSEBUTTONDOWN, {310, 600});
    mouse(SDL_MOUSEMOTION, {800, 600});
    mouse(SDL_MOUSEBUTTONUP, {800, 600});
    const Stack& stack = game().field().stack();
    REQUIRE(stack.height() > 0);
    CHECK(std::popcount(stack.row(stack.height() - 1)) == 9);
    press_with_control(SDL_SCANCODE_Z);
    CHECK(stack.height() == 0);
    CHECK_FALSE(game().position().held());
}

TEST_CASE_METHOD(PracticeDesk, "A finesse fault is taken back, with the keys that it needed") {
    tap({SDL_SCANCODE_F, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
    CHECK(game().tally().pieces == 0);
    CHECK(screen().tip().words == "Finesse: Left.");
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE});
    CHECK(game().tally().pieces == 1);
}

TEST_CASE_METHOD(PracticeDesk, "A typed queue is played, and a copied position is pasted back") {
    tap({SDL_SCANCODE_Q});
    type("oot");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE});
    CHECK(game().piece().type == Tetromino::O);
    const Arrangement copied = game().position().arrangement(5);
    press_with_control(SDL_SCANCODE_C);
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_Z});
    press_with_control(SDL_SCANCODE_V);
    CHECK(game().position().arrangement(5) == copied);
}

TEST_CASE_METHOD(PracticeDesk, "A fumen opens at its first page, where the bot finds the T-spin") {
    open_file(shell, test::source_file("tests/fixtures/fumen-v115.fumen"));
    const Cells shown = screen().tip().place.value();
    tap({SDL_SCANCODE_B});
    CHECK_SAYS(screen().tip().words, "spin");
    CHECK(std::ranges::is_permutation(screen().tip().place.value(), shown));
    tap({SDL_SCANCODE_PAGEDOWN});
    CHECK(game().piece().type == Tetromino::I);
}

TEST_CASE_METHOD(PracticeDesk, "Accepting the queue as it is changes neither the pieces nor gravity") {
    const Arrangement before = game().position().arrangement(20);
    tap({SDL_SCANCODE_G, SDL_SCANCODE_Q, SDL_SCANCODE_RETURN});
    CHECK(game().position().arrangement(20) == before);
    CHECK(game().has_gravity());
}

TEST_CASE_METHOD(PracticeDesk, "A field that leaves the piece no room is refused with the cause") {
    open_practice(shell, {.start = Arrangement{test::field_from(test::Rows(22, "...####..."))}});
    CHECK_SAYS(messages.shown(), "no room");
    CHECK(game().tally().top_outs == 0);
}

TEST_CASE_METHOD(PracticeDesk, "A drawn board comes back after leaving, until it is emptied") {
    app.draw();
    mouse(SDL_MOUSEBUTTONDOWN, {310, 600});
    mouse(SDL_MOUSEBUTTONUP, {500, 500});
    const Playfield drawn = game().field();
    REQUIRE(drawn.stack().height() > 0);
    tap({SDL_SCANCODE_ESCAPE});
    CHECK_SAYS(messages.shown(), "kept");

    open_practice(shell, {});
    CHECK(game().field() == drawn);
    tap({SDL_SCANCODE_R, SDL_SCANCODE_ESCAPE});
    open_practice(shell, {});
    CHECK(game().field().stack().height() == 0);
}

TEST_CASE_METHOD(PracticeDesk, "A pasted page of any height shows whole, with its full rows, by any rules") {
    for (const RuleSet rules : {RuleSet::modern, RuleSet::classic, RuleSet::contest}) {
        for (int height = 19; height <= fumen_rows; ++height) {
            open_practice(shell,
                          {.setup = {.rule_set = rules, .mode = Mode("practice"), .changes = {.width = 29 - height}}});
            test::Rows rows(height, "IIIIIIIII.");
            rows[1] = rows.back() = "IIIIIIIIII";
            FumenWriter writer;
            writer.add({});
            writer.add({test::field_from(rows)});
            SDL_SetClipboardText(writer.text().c_str());
            app.draw();
            press_with_control(SDL_SCANCODE_V);
            app.draw();
            tap({SDL_SCANCODE_PAGEDOWN});
            CHECK(test::rows_of(game().field()) == rows);
            CHECK(game().rules().visible_rows >= height);
            press_with_control(SDL_SCANCODE_C);
            CHECK_SAYS(messages.shown(), "copied");
        }
    }
}

TEST_CASE_METHOD(PracticeDesk, "A long comment opens over the game, and Esc closes only that") {
    open_practice(shell, {.pages = {{.comment = std::string(4095, 'W')}}});
    const Screen* const opened = &shell.top();
    CHECK(screen().tip().words.size() > 4095);
    tap({SDL_SCANCODE_M, SDL_SCANCODE_ESCAPE});
    CHECK(&shell.top() == opened);
}

TEST_CASE_METHOD(PracticeDesk, "Restart begins a fresh bag with no score, and can be undone") {
    const Arrangement start = game().position().arrangement(20);
    tap({SDL_SCANCODE_C, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    const Arrangement played = game().position().arrangement(20);
    tap({SDL_SCANCODE_R, SDL_SCANCODE_R});
    // The desk has a fixed seed.
    CHECK(game().position().arrangement(20) == start);
    CHECK(game().tally() == Tally{});
    CHECK_FALSE(game().has_gravity());
    press_with_control(SDL_SCANCODE_Z);
    CHECK(game().position().arrangement(20) == played);
}

TEST_CASE_METHOD(Desk, "Practice leads through a perfect clear piece by piece, or says that there is none") {
    const auto tip_with = [&](const std::vector<Tetromino>& queue) -> const Tip& {
        const Setup setup = practice_on({}).setup;
        open_practice(
            shell, {setup, Arrangement{
                               test::field_from({"####..####", "####..####", "####..####", "####..####"}), {}, queue}});
        tap({SDL_SCANCODE_E});
        return top<GameScreen>().tip();
    };
    using enum Tetromino;
    const Tip& tip = tip_with({S, O, O});
    CHECK_SAYS(tip.words, "piece 1 of 2: hold");
    tap({SDL_SCANCODE_C, SDL_SCANCODE_SPACE});
    CHECK_SAYS(tip.words, "piece 2 of 2: play");
    tap({SDL_SCANCODE_SPACE});
    CHECK(top<GameScreen>().loop().game().tally().perfect_clears == 1);
    CHECK_SAYS(tip_with(std::vector(9, S)).words, "no perfect clear");
}
