#pragma once

#include "game/high_scores.hpp"
#include "io/settings.hpp"
#include "ui/views/callouts.hpp"
#include "ui/views/effects.hpp"

namespace tetris::ui {

/// The stack, the falling piece and its ghost.
void draw_game_field(const FieldView& view, const Game& game, bool ghost);

/// Shows a match: its field, boxes and figures, and the effects of what happens in it.
class GameView {
public:
    void on_event(const Event& event, const Game& game, const Settings& settings);
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Returns the rectangle of the field.
    Rect draw(Frame& frame, Rect area, const Match& match, const Settings& settings,
              const std::optional<HighScore>& best) const;

private:
    Effects effects_;
    Callouts callouts_;
};

}  // namespace tetris::ui
