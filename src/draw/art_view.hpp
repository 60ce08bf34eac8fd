#pragma once

#include <cstdint>

#include "art/playback.hpp"
#include "draw/stage.hpp"

namespace tetris {

/// The stage for one art field, with its well drawn.
Stage make_art_stage(Frame& frame, Rect area, const Look& look, const Artwork& artwork);

/// The entries from `first` on, in a box cut from the top of `column`; or a fair game's hold box, queue and seed.
void draw_coming_entries(Frame& frame, Rect& column, const Look& look, const Artwork& artwork, int first);

/// The same of one panel of a fair mural, in a strip as wide as its field and three cells high.
void draw_deal_strip(Frame& frame, Rect strip, const Artwork& artwork, const ArtPlayer& player);

/// How much of a step is shown. Each has those before it too.
enum class ArtDetail : std::uint8_t { stack, pieces, flashes };

/// In a step that completes rows, the piece has landed by this part of it, and the rest shows them going.
inline constexpr double clearing_start = 0.5;

/// Whether a panel's piece has landed, and its rows have yet to go.
bool is_clearing(const Playback& playback, const ArtPlayer& player);

/// A panel's field as it is at this point of the step.
void draw_art_field(Canvas& canvas, const FieldView& view, const Playback& playback, const ArtPlayer& player,
                    ArtDetail detail);
/// The same blocks, for a caller that places them itself.
Picture field_with_piece(const Playback& playback, const ArtPlayer& player, ArtDetail detail);

}  // namespace tetris
