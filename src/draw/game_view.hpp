#pragma once

#include "draw/callouts.hpp"
#include "draw/effects.hpp"
#include "draw/stage.hpp"
#include "game/high_scores.hpp"

namespace tetris {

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
