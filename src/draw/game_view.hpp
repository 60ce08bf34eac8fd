#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/effects.hpp"
#include "draw/frame.hpp"
#include "draw/stage.hpp"
#include "game/game.hpp"
#include "game/high_scores.hpp"

namespace tetris {

/// Words such as "BACK-TO-BACK" and "LEVEL 3", which stay beside the field for a moment.
class Callouts {
public:
    void on_event(const Event& event, const Game& game);
    void update(Milliseconds passed);
    /// Cuts its lines from the top of `column`.
    void draw(Frame& frame, Rect& column) const;

    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return lines_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    std::vector<std::string> lines_;
    Milliseconds left_{};
};

/// The stack, the falling piece and its ghost.
void draw_game_field(const FieldView& view, const Game& game, bool ghost);

/// Shows a match: its field, boxes and figures, and the effects of what happens in it.
class GameView {
public:
    void on_event(const Event& event, const Game& game, const Look& look);
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Returns the rectangle of the field.
    Rect draw(Frame& frame, Rect area, const Match& match, const Look& look,
              const std::optional<HighScore>& best) const;

private:
    Effects effects_;
    Callouts callouts_;
};

}  // namespace tetris
