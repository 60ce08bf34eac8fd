#include "io/progress_file.hpp"
#include "support.hpp"
#include "ui/desk.hpp"
#include "ui/play/game_screen.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

struct LadderDesk : Desk {
    Progress saved() {
        std::vector<std::string> problems;
        return load_progress(user, problems);
    }

    void lose() {
        for (int i = 0; i < 20 && !top<GameScreen>().loop().is_over(); ++i) press(SDL_SCANCODE_SPACE);
        app.update(5s);
        settle();
        REQUIRE(top<GameScreen>().loop().is_over());
    }
};

}  // namespace

TEST_CASE_METHOD(LadderDesk, "The ladder starts the match that was chosen, and keeps the choice and the result") {
    open_ladder(shell);
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
         SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    count_down();
    const Setup setup = top<GameScreen>().loop().series().setup();
    CHECK(setup.opponent == Opponent{.level = Opponent().level + 1, .pace_percent = 125});
    CHECK(setup.wins_needed == 1);
    CHECK(shows(ladder[setup.opponent.level - 1].name.text()));
    lose();
    CHECK(saved().ladder_records[setup.opponent.level - 1] == LadderRecord{0, 1});
    CHECK(saved().choices.game.opponent == setup.opponent);
}

TEST_CASE_METHOD(LadderDesk, "A match against a slowed opponent is not on the ladder") {
    play({.mode = Mode("versus"), .opponent = {.pace_percent = 50}, .wins_needed = 1});
    lose();
    CHECK(saved().ladder_records == Progress().ladder_records);
}

TEST_CASE_METHOD(LadderDesk, "The Play page opens as it was left") {
    open_title_page(shell, TitlePage::play);
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    const Setup chosen = top<GameScreen>().loop().series().setup();
    REQUIRE(chosen.goal);
    shell.progress = saved();
    open_title(shell, {});
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    CHECK(top<GameScreen>().loop().series().setup() == chosen);
}
