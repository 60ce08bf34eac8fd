#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/cheers.hpp"
#include "draw/effects.hpp"
#include "draw/frame.hpp"
#include "draw/game_figures.hpp"
#include "draw/rewards.hpp"
#include "draw/stage.hpp"
#include "game/match.hpp"

namespace tetris {

/// The stack, the falling piece and, if it is given a colour, its ghost.
void draw_game_field(Frame& frame, const FieldView& view, const Game& game, const Effects& effects,
                     std::optional<Color> ghost);

/// A field whose full rows have yet to go.
struct FullRows {
    Playfield field;
    RowSet rows = 0;
    double progress = 0;  ///< From 0 to 1.
};

/// What a screen adds to a game, or takes away.
struct GameExtras {
    const FullRows* full_rows = nullptr;  ///< Shown in place of the game's own field.
    bool hides_pieces = false;
    bool hides_falling_piece = false;
    std::optional<std::int64_t> best;
    std::span<const Split> best_splits;
    std::string note;            ///< Under the queue.
    bool is_one_of_two = false;  ///< An upright view then has no title.
    bool is_for_ranking = false;
    bool hides_figures = false;  ///< And the game's title.

    // For a game with a goal of its own.
    std::vector<GameFigure> figures;  ///< In place of the mode's figures and title.
    std::optional<Color> note_color;
    std::optional<int> pieces_coming;  ///< If the queue ends after so many.
    const Picture* aim = nullptr;      ///< Shown whole, beside the field.
    std::optional<Color> backdrop;     ///< Of the well and of that picture.
    bool marks_hold = false;
    std::function<void(const FieldView&, Color well)> draw_under;  ///< Behind the blocks.
};

/// Shows a match: its field, boxes and figures, and the effects of what happens in it.
class GameView {
public:
    void on_event(const Event& event, const Match& match, const Look& look);
    void update(Milliseconds passed);
    /// From now on the picture that is being painted shows faintly behind the blocks.
    void show_goal(Picture picture) { goal_ = std::move(picture); }
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    FieldView draw(Frame& frame, Rect area, const Match& match, const Look& look, const GameExtras& extras) const;
    /// The same for a tall area, such as a phone's: the figures go on top, which leaves the width to the field.
    FieldView draw_upright(Frame& frame, Rect area, const Match& match, const Look& look,
                           const GameExtras& extras) const;
    FieldView draw_field_alone(Frame& frame, Rect area, const Match& match, const Look& look,
                               const GameExtras& extras) const;

private:
    /// What flies out of the well stays in `area`.
    void draw_well_and_field(Frame& frame, const FieldView& resting, Rect area, const Match& match, const Look& look,
                             const GameExtras& extras) const;

    Effects effects_;
    Cheers cheers_;
    Rewards rewards_;
    Picture goal_;
};

}  // namespace tetris
