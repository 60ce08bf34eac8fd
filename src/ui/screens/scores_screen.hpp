#pragma once

#include "game/high_scores.hpp"
#include "ui/app.hpp"

namespace tetris::ui {

/// One table of high scores at a time. Choosing a score plays its replay.
class ScoresScreen : public Screen {
public:
    ScoresScreen(App& app, const Setup& first_shown);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void on_navigate(Navigation navigation) override;

private:
    [[nodiscard]] std::span<const HighScore> table() const { return scores_.table_for(games_[game_]); }
    void turn_page(int step);
    void watch();

    App& app_;
    HighScores scores_;
    std::vector<Setup> games_;
    int game_ = 0;
    int row_ = 0;
};

}  // namespace tetris::ui
