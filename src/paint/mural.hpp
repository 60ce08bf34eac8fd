#pragma once

#include <vector>

#include "core/grid_geometry.hpp"
#include "paint/panel_cache.hpp"
#include "paint/placed_picture.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// The most that a field can show of an opaque picture: a tenth cell would clear the row, and pieces need the top four
/// rows to move in.
inline constexpr int panel_width = art_field_width - 1;
inline constexpr int panel_rows = art_picture_rows;
/// How a picture of this size is cut, from the lower left. Throws `Error` if that takes too many panels.
std::vector<Bounds> panel_grid(int width, int height, int most_rows = panel_rows);

/// Paints a picture of any size as panels, which together have exactly that size. No cell changes, unless a panel has
/// more colours than the options allow. Panels that are in the cache are not searched again, and new ones join it.
Painting paint_as_mural(const PlacedPicture& placed, const PaintOptions& options, PanelCache* cache = nullptr);

/// A plain field if the picture can stand on one as it is, without its margins, and a short search finds a way.
/// Otherwise as `paint_as_mural`.
Painting paint_unchanged(const Picture& picture, const PaintOptions& options, PanelCache* cache = nullptr);

/// Puts a mural's panels in the cache, so that those that are not edited keep their scripts.
void seed_cache(PanelCache& cache, const Artwork& mural);

}  // namespace tetris::paint
