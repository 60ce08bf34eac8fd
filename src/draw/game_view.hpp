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
    void draw(Frame& frame, Rect& column, int size = 18, Align align = Align::left) const;

    [[nodiscard]] std::optional<Milliseconds> time_left() const {
        return lines_.empty() ? std::nullopt : std::optional(left_);
    }

private:
    std::vector<std::string> lines_;
    Milliseconds left_{};
};

/// The stack, the falling piece and, if it is given colours, its ghost.
void draw_game_field(const FieldView& view, const Game& game, const std::optional<Palette>& ghost);

// Each is cut from the top of `column`, if the rules have one.
void draw_hold_box(Frame& frame, Rect& column, const Match& match, const Look& look);
void draw_next_box(Frame& frame, Rect& column, const Match& match, const Look& look);

/// A field whose full rows have yet to go.
struct FullRows {
    Playfield field;
    RowSet rows = 0;
    double progress = 0;  ///< From 0 to 1.
};

/// Shows a match: its field, boxes and figures, and the effects of what happens in it.
class GameView {
public:
    void on_event(const Event& event, const Match& match, const Look& look);
    void update(Milliseconds passed);
    /// From now on the picture that is being painted shows faintly behind the blocks.
    void show_goal(Picture picture) { goal_ = std::move(picture); }
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Returns the rectangle of the field. `full_rows` is shown in place of the game's own field.
    Rect draw(Frame& frame, Rect area, const Match& match, const Look& look, const std::optional<HighScore>& best,
              const FullRows* full_rows = nullptr) const;
    /// The same for a tall area, such as a phone's: the figures go on top, which leaves the width to the field.
    Rect draw_upright(Frame& frame, Rect area, const Match& match, const Look& look, const FullRows* full_rows) const;

private:
    void draw_well_and_field(Frame& frame, const FieldView& field, const Match& match, const Look& look,
                             const FullRows* full_rows) const;

    Effects effects_;
    Callouts callouts_;
    Picture goal_;
};

}  // namespace tetris
