#pragma once

#include <optional>

#include "draw/frame.hpp"
#include "game/match.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

// A stage of the scenery is one number. Its whole part chooses a picture, and the rest says how much of that is built.

/// Each level finishes a picture; in a game with no levels the goal does, or else every twenty lines.
double scenery_stage_of(const Match& match);
/// For a goal that has one picture to itself, and of which `done` parts in `all` are reached.
double scenery_stage_of(std::uint64_t picture, int done, int all);

/// A wide picture behind a game, dimmed, which is built of pieces from the bottom up.
class Scenery {
public:
    /// Builds on towards `stage`. If `is_still`, or if that lies behind or far ahead, it is there at once.
    void follow(double stage, Milliseconds passed, bool is_still);
    [[nodiscard]] std::optional<Milliseconds> next_update(double stage) const;

    /// The colour that goes with the picture.
    [[nodiscard]] Color key_color() const;
    /// Covers `area`, and gives the frame colours to match.
    void draw(Frame& frame, Rect area);
    /// A `part` of it again, as if through dark glass of this colour.
    void draw_through(Frame& frame, Rect part, Color glass) const;

private:
    /// How much of a cell's own colour shows, in percent.
    struct Strength {
        int built = 0;
        int unbuilt = 0;
        int fresh = 0;  ///< Added while its piece is landing.
    };

    /// What does not change about a cell while its picture is built.
    struct Brick {
        Color color;
        float lightness = 0;
        int due_at_row = 0;  ///< How high the building must be.
        int shade = 0;       ///< From -1 to 1, to tell its piece from the neighbours.
    };

    static Brick brick_at(const Picture& picture, Point cell);
    void draw_rows(Canvas& canvas, Rect part, Color ground, Strength strength) const;

    double shown_ = -2;
    bool is_building_ = false;
    Milliseconds admired_{};  ///< For how long a finished picture has stood.
    Rect area_;
    Grid<Brick> bricks_;
    std::optional<std::size_t> bricks_picture_;  ///< The number of the picture that they are of.
};

}  // namespace tetris
