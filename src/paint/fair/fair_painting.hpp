#pragma once

#include <optional>

#include "paint/fair/fair_game.hpp"
#include "paint/placed_picture.hpp"
#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// A deal with a new seed, short enough to read off a clip.
Deal fresh_deal();

/// Whether a picture of ten columns can be a `FairGame`'s as it is.
bool suits_one_fair_game(const Picture& picture, const PaintOptions& options);

/// A painter for the picture that an artwork leaves. Choosing its colours takes a moment. Throws `Error` if the picture
/// does not suit one fair game.
SharedPainter live_painter_for(const Artwork& artwork);

struct FairPainting {
    Painting painting;
    std::optional<Replay> replay;  ///< Only for one field, dealt by a seed, with no free colours.
};

/// As `paint_placed`, but by playing a modern game. Each panel of a mural has a game of its own, with the next seed.
/// With `keep_every_cell`, a picture that would need a repair becomes a mural. Throws `Error`.
FairPainting paint_fairly(const PlacedPicture& placed, const PaintOptions& options, const Deal& deal,
                          bool keep_every_cell = false);

}  // namespace tetris::paint
