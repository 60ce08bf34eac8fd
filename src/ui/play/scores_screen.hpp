#pragma once

#include "game/high_scores.hpp"
#include "io/game_archive.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"

namespace tetris::ui {

/// One table of high scores at a time. Choosing a score plays its replay.
class ScoresScreen : public Screen {
public:
    ScoresScreen(Shell& shell, Messages& messages, const Controls& controls, GameArchive archive,
                 const Setup& first_shown);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;

private:
    [[nodiscard]] std::span<const HighScore> table() const { return scores_.table_for(games_[game_]); }
    void turn_page(int step);
    void watch();

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    GameArchive archive_;
    HighScores scores_;
    std::vector<Setup> games_ = all_ranked_games();
    int game_ = 0;
    int row_ = 0;
};

}  // namespace tetris::ui
