#pragma once

#include <optional>

#include "draw/game_view.hpp"
#include "paint/fair/fair_game.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"

namespace tetris::ui {

/// The fair painter at work on a picture, live, from a deal that nobody has seen before.
class FairScreen : public Screen {
public:
    /// Throws `Error` if the artwork's picture cannot be painted in one fair game.
    FairScreen(Shell& shell, const Settings& settings, Artwork artwork);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return !paused_ && !game_->is_over(); }
    void on_navigate(Navigation navigation) override;

    [[nodiscard]] const paint::FairGame& game() const { return *game_; }

private:
    void deal_again();
    [[nodiscard]] std::string status() const;

    Shell& shell_;
    const Settings& settings_;
    Artwork artwork_;
    Picture picture_;
    std::optional<paint::FairGame> game_;
    GameView view_;
    int speed_ = 2;  ///< Times that of the game's own clock.
    bool paused_ = false;
};

}  // namespace tetris::ui
