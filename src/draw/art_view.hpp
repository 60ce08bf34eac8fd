#pragma once

#include "art/playback.hpp"
#include "draw/stage.hpp"

namespace tetris {

/// The stage for one art field, with its well drawn.
Stage make_art_stage(Frame& frame, Rect area, const Look& look, const Artwork& artwork);

/// The entries from `first` on, in a box cut from the top of `column`.
void draw_coming_entries(Frame& frame, Rect& column, const Look& look, const Artwork& artwork, int first);

/// A panel's stack and, if `with_piece`, the piece on its way.
void draw_art_field(const FieldView& view, const Playback& playback, const ArtPlayer& player, bool with_piece);

/// The fields of a mural: side by side when `closed` is 0, and joined into one picture when it is 1.
void draw_mural(Frame& frame, Rect area, const Playback& playback, double closed, bool with_pieces);

}  // namespace tetris
