#pragma once

#include <optional>
#include <string>

#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "game/route_search.hpp"

namespace tetris::ui {

/// A place on the field, or some words, or both: what a game has to say about the piece in play.
struct Tip {
    std::optional<Cells> place;
    std::string words;
    Tetromino type = Tetromino::I;  ///< Of the piece that the place is for.
};

/// A dot in each cell marks where a piece belongs, which a ghost never has.
void draw_dots(Frame& frame, const FieldView& field, const Cells& cells, Color color);
/// Its place, if it has one, outlined in `ink`.
void draw_tip(Frame& frame, const FieldView& field, const Tip& tip, const Palette& palette, Color ink);

/// Such as "Left to the wall, Turn".
std::string presses_text(const Route& route);
/// Names the fewest presses for a piece that took more.
std::string finesse_advice(const Rules& rules, const Piece& landing);

}  // namespace tetris::ui
