#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/grid_geometry.hpp"
#include "paint/placed_picture.hpp"
#include "tetris/art/picture.hpp"

namespace tetris::paint {

/// The most that a field can show of an opaque picture: a tenth cell would clear the row, and pieces need the top four
/// rows to move in.
inline constexpr int panel_width = art_field_width - 1;
inline constexpr int panel_rows = art_picture_rows;
/// How a picture of this size is cut, from the lower left. Throws `Error` if that takes too many panels.
std::vector<Bounds> panel_grid(int width, int height, int most_rows = panel_rows);

/// What is put in the columns of a field that its panel does not show.
enum class Props : std::uint8_t {
    few,     ///< Only what fills empty rows and evens the count, which makes for the shortest script.
    pillars  ///< Also a cell on each side of every row with room for it, for scaffold to stand on.
};

/// A panel's part of a picture as a whole field, in which it lies `shift` columns from the left wall.
Picture with_hidden_props(const Picture& part, int shift = 0, Props props = Props::few);

/// Calls `paint_one(index, its_options)` for each of `count` panels, on all threads, and reports their progress as one.
/// Returns the message of each one's `Error`, or "", so that the panel named does not depend on which thread was first.
std::vector<std::string> paint_each_panel(std::size_t count, const PaintOptions& options,
                                          const std::function<void(std::size_t, const PaintOptions&)>& paint_one);

/// A part of a picture, and panels that show exactly that, with their corners within it.
struct KnownPart {
    Picture part;
    std::vector<Panel> panels;
};

/// A mural's parts as `panel_grid` cuts them, so that those that are not edited can keep their scripts.
std::vector<KnownPart> parts_of(const Artwork& mural);

/// Paints a picture of any size as panels, which together have exactly that size. No cell changes, unless a panel has
/// more colours than the options allow. Parts that are `known` are not searched again.
Painting paint_as_mural(const PlacedPicture& placed, const PaintOptions& options,
                        std::span<const KnownPart> known = {});

/// A plain field if the picture can stand on one as it is, without its margins, and a short search finds a way.
std::optional<Painting> paint_on_one_field(const Picture& picture, const PaintOptions& options);

}  // namespace tetris::paint
