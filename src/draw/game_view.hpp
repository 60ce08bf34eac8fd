#pragma once

#include <optional>
#include <span>
#include <string>

#include "draw/cheers.hpp"
#include "draw/effects.hpp"
#include "draw/frame.hpp"
#include "draw/rewards.hpp"
#include "draw/stage.hpp"
#include "game/match.hpp"

namespace tetris {

/// The stack, the falling piece and, if it is given a colour, its ghost.
void draw_game_field(Frame& frame, const FieldView& view, const Game& game, const Effects& effects,
                     std::optional<Color> ghost);

// Each is cut from the top of `column`, if the rules have one.
void draw_hold_box(Frame& frame, Rect& column, const Match& match, const Look& look, bool hides_pieces = false);
void draw_next_box(Frame& frame, Rect& column, const Match& match, const Look& look, bool hides_pieces = false);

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
    std::optional<std::int64_t> best;
    std::span<const Split> best_splits;
    std::string note;            ///< Under the queue.
    bool is_one_of_two = false;  ///< An upright view then has no title.
    bool is_for_ranking = false;
    bool hides_figures = false;  ///< And the game's title.
};

/// Shows a match: its field, boxes and figures, and the effects of what happens in it.
class GameView {
public:
    void on_event(const Event& event, const Match& match, const Look& look);
    void update(Milliseconds passed);
    /// From now on the picture that is being painted shows faintly behind the blocks.
    void show_goal(Picture picture) { goal_ = std::move(picture); }
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    [[nodiscard]] const Effects& effects() const { return effects_; }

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
