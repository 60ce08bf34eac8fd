#include <algorithm>

#include "game/high_scores.hpp"
#include "io/game_archive.hpp"
#include "io/replay_file.hpp"
#include "tetris/core/error.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

void draw_row(Frame& frame, Rect row, const std::array<std::string, 6>& cells, int size, Color color) {
    // Upright, the lines and the date are left out.
    const std::array widths =
        frame.is_upright() ? std::array{28, 134, 96, 0, 92, 0} : std::array{44, 210, 130, 90, 110, 130};
    row = row.inset(frame.px(frame.is_upright() ? 8 : 16), 0);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (widths[i] > 0)
            frame.text(row.cut_left(frame.px(widths[i])), cells[i], {size, color, i < 2 ? Align::left : Align::right});
    }
}

/// One table of high scores at a time. Choosing a score plays its replay.
class ScoresScreen : public Screen {
public:
    ScoresScreen(Shell& shell, const Setup& first_shown) : shell_(shell), archive_(shell.folders.user) {
        std::vector<std::string> problems;
        scores_ = archive_.scores(problems);
        shell_.messages.complain(problems);
        const auto first = std::ranges::find(games_, table_name(first_shown), table_name);
        if (first != games_.end()) game_ = static_cast<int>(first - games_.begin());
        for (std::size_t turns = 0; turns < games_.size() && table().empty(); ++turns) turn_page(1);
    }

    void draw(Frame& frame, Rect area) override {
        const Theme& theme = frame.theme();
        Rect page =
            frame.is_upright() ? area.centred(frame.px(366), area.h) : area.centred(frame.px(746), frame.px(640));
        draw_heading(frame, page, tr("High scores"));
        draw_chooser(frame, page.cut_top(frame.px(44)).centred(std::min(page.w, frame.px(500)), frame.px(44)),
                     games_[game_].title(), {22, theme.accent}, [this](int step) { turn_page(step); });
        page.cut_top(frame.px(16));
        if (table().empty()) {
            frame.text(page.cut_top(frame.px(200)), tr("No scores yet"), {18, theme.muted, Align::centre});
            return;
        }
        draw_row(frame, page.cut_top(frame.px(32)), {"", tr("NAME"), tr("SCORE"), tr("LINES"), tr("TIME"), tr("DATE")},
                 13, theme.muted);
        for (int i = 0; i < std::ssize(table()); ++i) {
            const HighScore& entry = table()[i];
            const Rect row = page.cut_top(frame.target(42));
            if (i == row_) frame.rounded(row, theme.raised);
            frame.add({.rect = row, .on_click = [this] { watch(); }, .on_hover = [this, i] { row_ = i; }});
            draw_row(frame, row,
                     {std::to_string(i + 1), entry.name, with_commas(entry.score), with_commas(entry.lines),
                      clock_text(entry.time, true), entry.date},
                     18, i == 0 ? theme.highlight : theme.text);
        }
    }

    std::vector<Hint> hints() override {
        return {{{Arrow::left, Arrow::right}, tr("Game")},
                {{Arrow::up, Arrow::down}, tr("Choose")},
                shell_.controls.accept_hint(tr("Watch replay")),
                shortcut(SDLK_r, tr("Recent games"), [this] { open_recent_games(shell_); }),
                shell_.back_hint()};
    }

    void on_navigate(Navigation navigation) override {
        const int rows = std::max(1, static_cast<int>(table().size()));
        switch (navigation) {
            case Navigation::up: row_ = cycled(row_, -1, rows); break;
            case Navigation::down: row_ = cycled(row_, 1, rows); break;
            case Navigation::left: turn_page(-1); break;
            case Navigation::right: turn_page(1); break;
            case Navigation::accept: watch(); break;
            case Navigation::back: shell_.close(); break;
        }
    }

private:
    [[nodiscard]] std::span<const HighScore> table() const { return scores_.table_for(games_[game_]); }

    void turn_page(int step) {
        game_ = cycled(game_, step, static_cast<int>(games_.size()));
        row_ = 0;
    }

    void watch() {
        if (table().empty()) return;
        shell_.messages.attempt([this] {
            if (table()[row_].replay.empty()) throw Error(tr("this game has no replay"));
            open_replay(shell_, load_replay(archive_.replay_file(table()[row_])), {});
        });
    }

    Shell& shell_;
    GameArchive archive_;
    HighScores scores_;
    std::vector<Setup> games_ = all_ranked_games();
    int game_ = 0;
    int row_ = 0;
};

}  // namespace

void open_scores(Shell& shell, const Setup& first_shown) {
    shell.after_chores([&shell, first_shown] { shell.open(std::make_unique<ScoresScreen>(shell, first_shown)); });
}

}  // namespace tetris::ui
