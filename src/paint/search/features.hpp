#pragma once

#include "paint/search/bits.hpp"
#include "paint/search/table.hpp"
#include "paint/search/target.hpp"

// The score of a state estimates the pieces still needed. It is made from *features*: small facts about the state, each
// of which picks one weight from a table. This file lists the tables, and the *_features.hpp files read the facts off a
// state. Changing one means fitting the weights again: see docs/painter.md.
//
// An empty cell of the window is one of three things:
//
//     unpainted  in a kept row, and wanted by the picture
//     blank      in a kept row, and must stay empty
//     gap        in a scaffold row
//
// Unpainted cells and gaps are *needed*. A needed cell is *covered* if a filled cell lies anywhere over it. A row is
// *buried* if a kept row lies anywhere over it, so that no scaffold can be added in between, and else it is *open*.
// A drop is *neat* if it covers no needed cell, and *snug* if it opens no row either.

namespace tetris::paint {

enum class RowKind : std::uint8_t { lowest_open_scaffold, buried_scaffold, open_kept, buried_kept, higher_scaffold };
/// What a cell of the picture is to a site in its column.
enum class Role : std::uint8_t {
    own,    ///< The site itself.
    over,   ///< In the first kept row over it.
    ahead,  ///< In the first row of the picture that no piece has touched.
};

/// The width of the network's layers. Each neuron is one *lane* of a vector instruction.
inline constexpr int lane_count = 32;
/// Below this row, the top of the field is too far off to matter.
inline constexpr int lofty_row = 12;

namespace axis {

// What is known of a cell of the picture:
using Pieces = Axis<"pieces", piece_set_count>;           ///< The set of pieces that carry its colour.
using SameSides = Axis<"same sides", 16>;                 ///< A bit for each of its 4 sides that has its colour.
using SameNeighbours = Axis<"same neighbours", 256>;      ///< A bit for each of its 8 neighbours of its colour.
using FilledNeighbours = Axis<"filled neighbours", 256>;  ///< A bit for each of its 8 neighbours that is filled.
using FilledBeside = Axis<"filled beside", 3>;            ///< How many cells left and right of it are filled.
using Supported = Axis<"supported", 2>;                   ///< Something lies directly under it.
using AtWall = Axis<"at wall", 2>;                        ///< Few shapes can reach the outer columns.
using Ways = Axis<"ways", 10>;                            ///< How many placements paint it with their lowest row.
using FewWays = Axis<"few ways", 3>;                      ///< `Ways`, counted for one type of piece.
using IsAhead = Axis<"is ahead", 2>;                      ///< Its `Role` is not `own`.
using MostCells = Axis<"most cells", 5>;                  ///< The most that one piece paints, with this one.
using RowCells = Axis<"row cells", row_bits>;             ///< How many cells its row has.
using RowSupports = Axis<"row supports", 4>;              ///< Cells of its row that rest on the row below.

// What is known of the whole window:
using Labels = Axis<"labels", 2 << window_rows>;   ///< A bit for each kept row, under a 1 that marks the height.
using RowsLeft = Axis<"rows left", 3>;             ///< The rows of the picture that no piece has touched.
using RowsAhead = Axis<"rows ahead", 5>;           ///< The untouched rows, counted up to a higher cap.
using NextRowFloats = Axis<"next row floats", 2>;  ///< The first untouched row rests on nothing.
using Headroom = Axis<"headroom", 5>;              ///< The spare rows between the picture and new pieces.
using FreeColors = Axis<"free colours", 2>;
using Height = Axis<"height", window_rows + 1>;
using Altitude = Axis<"altitude", 10>;         ///< A row of the field, counted from `lofty_row`.
using OddCells = Axis<"odd cells", 4>;         ///< The cells still to fill, modulo four.
using WholePieces = Axis<"whole pieces", 12>;  ///< The cells still to fill, divided by four.
using Count = Axis<"count", 16>;               ///< The size of a set of cells.

// What is known of a row of the window:
using Kind = Axis<"kind", 5>;                                 ///< A `RowKind`.
using NeededPattern = Axis<"needed pattern", 1 << row_bits>;  ///< A bit for each needed cell.
using HalfPattern = Axis<"half pattern", 64>;                 ///< A bit for each needed cell of the six at one end.
using Level = Axis<"level", window_rows>;                     ///< Its y.
using Kept = Axis<"kept", 2>;
using Buried = Axis<"buried", 2>;
using NeededCells = Axis<"needed cells", row_bits>;
using CoveredCells = Axis<"covered cells", 4>;

// What is known of a type of piece:
using Type = Axis<"type", all_tetrominoes.size()>;
using NeatGaps = Axis<"neat gaps", 4>;  ///< The gaps that its neat drops can fill, in threes.
using NeatUnpainted = Axis<"neat unpainted", 4>;
using StartsNextRow = Axis<"starts next row", 2>;  ///< A neat drop can open a kept row (for a site: there).

// What is known of a *site*, an empty cell that the network looks at:
using Column = Axis<"column", row_bits>;
using Around = Axis<"around", 512>;         ///< A bit for each of the 3 by 3 cells about it.
using Flank = Axis<"flank", 256>;           ///< A bit for each of the 2 by 4 cells on one side of it.
using NearLabels = Axis<"near labels", 8>;  ///< A bit for each of the three rows about it that is kept.
using KeptHigher = Axis<"kept higher", 2>;  ///< A row two or more over it is kept.
using OnBase = Axis<"on base", 2>;          ///< It is in the lowest row of the window.
using Depth = Axis<"depth", 5>;             ///< How far it lies under the highest cell of the window.
using Lid = Axis<"lid", 5>;                 ///< How far it lies under the top of its own column.
using Reachable = Axis<"reachable", 2>;     ///< Some drop fills it.

using Lane = Axis<"lane", lane_count>;

}  // namespace axis

/// What each cell of the picture that is not painted yet will cost, whatever the window looks like.
namespace cell_tables {

using namespace axis;

inline constexpr Table<Pieces, SameSides> pieces_and_sides{"pieces_and_sides", Layout{}};
inline constexpr Table<Pieces, Supported, FilledBeside> pieces_and_support{"pieces_and_support", pieces_and_sides.end};
inline constexpr Table<Ways, MostCells, Supported, AtWall> ways{"ways", pieces_and_support.end};
inline constexpr Table<SameNeighbours> same_neighbours{"same_neighbours", ways.end};
inline constexpr Table<FilledNeighbours, AtWall> filled_neighbours{"filled_neighbours", same_neighbours.end};
inline constexpr Table<RowCells, RowSupports> row_support{"row_support", filled_neighbours.end};
inline constexpr Layout all = row_support.end;

}  // namespace cell_tables

/// A linear estimate of what the window adds to the cells' cost. It picks the states that get the network's score.
namespace quick_tables {

using namespace axis;

inline constexpr Table<Labels, RowsLeft, NextRowFloats> labels{"labels", Layout{}};
inline constexpr Table<RowsLeft, OddCells, WholePieces> ending{"ending", labels.end};
inline constexpr Table<Kind, NeededPattern> row_pattern{"row_pattern", ending.end};
inline constexpr Table<Level, Kept, Buried, NeededCells, CoveredCells> row_counts{"row_counts", row_pattern.end};

// For the size of each set of cells in `visit_obstacles`:
inline constexpr Table<Count> unpainted{"unpainted", row_counts.end};
inline constexpr Table<Count> buried_gaps{"buried_gaps", unpainted.end};
inline constexpr Table<Count> buried_color_tops{"buried_color_tops", buried_gaps.end};
inline constexpr Table<Count> lids{"lids", buried_color_tops.end};
inline constexpr Table<Count> floating_unpainted{"floating_unpainted", lids.end};
inline constexpr Table<Count> floating_gaps{"floating_gaps", floating_unpainted.end};
inline constexpr Table<Count> needed_under_blanks{"needed_under_blanks", floating_gaps.end};
inline constexpr Table<Count> gaps_on_unpainted{"gaps_on_unpainted", needed_under_blanks.end};
inline constexpr Table<Count> cliffs{"cliffs", gaps_on_unpainted.end};
inline constexpr Table<Count> in_the_way{"in_the_way", cliffs.end};
inline constexpr Table<Headroom, Altitude> ceiling{"ceiling", in_the_way.end};
inline constexpr Layout all = ceiling.end;

}  // namespace quick_tables

/// The neural network's estimate of what the window adds to the cells' cost. Each weight is a number for every lane.
namespace network_tables {

using namespace axis;

// For each site:
inline constexpr Table<Around> filled_around{"filled_around", Layout{}};
inline constexpr Table<Around> blanks_around{"blanks_around", filled_around.end};
inline constexpr Table<Flank> left_flank{"left_flank", blanks_around.end};
inline constexpr Table<Flank> right_flank{"right_flank", left_flank.end};
inline constexpr Table<NearLabels, KeptHigher, OnBase, Depth> rows_around{"rows_around", right_flank.end};
inline constexpr Table<StartsNextRow, Lid, Reachable, Kept> access{"access", rows_around.end};
inline constexpr Table<Pieces> neat_pieces{"neat_pieces", access.end};
inline constexpr Table<Column, Altitude> position{"position", neat_pieces.end};
inline constexpr Table<Pieces> snug_pieces{"snug_pieces", position.end};

// For the cell of the picture in each `Role`:
inline constexpr Table<Pieces> own_pieces{"own_pieces", snug_pieces.end};
inline constexpr Table<SameNeighbours> own_color{"own_color", own_pieces.end};
inline constexpr Table<Pieces> over_pieces{"over_pieces", own_color.end};
inline constexpr Table<SameSides> over_color{"over_color", over_pieces.end};
inline constexpr Table<Pieces> ahead_pieces{"ahead_pieces", over_color.end};
inline constexpr Table<SameNeighbours> ahead_color{"ahead_color", ahead_pieces.end};
inline constexpr Table<FilledNeighbours> ahead_outline{"ahead_outline", ahead_color.end};
inline constexpr Table<Pieces> beyond_pieces{"beyond_pieces", ahead_outline.end};
inline constexpr Table<RowsAhead, Headroom, FreeColors> ahead_rows{"ahead_rows", beyond_pieces.end};
inline constexpr Table<RowCells, RowSupports> ahead_support{"ahead_support", ahead_rows.end};
inline constexpr Table<IsAhead, Ways, MostCells> ways{"ways", ahead_support.end};
inline constexpr Table<IsAhead, Type, FewWays, MostCells> piece_ways{"piece_ways", ways.end};

// For the window, each of its rows, and each piece:
inline constexpr Table<Labels> labels{"labels", piece_ways.end};
inline constexpr Table<RowsAhead, Headroom, NextRowFloats> progress{"progress", labels.end};
inline constexpr Table<RowsLeft, OddCells, WholePieces> ending{"ending", progress.end};
inline constexpr Table<OddCells, WholePieces> jigsaw{"jigsaw", ending.end};
inline constexpr Table<Altitude, Height> ceiling{"ceiling", jigsaw.end};
inline constexpr Table<Kind, NeededCells, CoveredCells> row_counts{"row_counts", ceiling.end};
inline constexpr Table<Kind, HalfPattern> left_half{"left_half", row_counts.end};
inline constexpr Table<Kind, HalfPattern> right_half{"right_half", left_half.end};
inline constexpr Table<StartsNextRow, Type, NeatGaps, NeatUnpainted> piece_use{"piece_use", right_half.end};

// From each lane of one layer to all lanes of the next:
inline constexpr Table<Lane> mixing{"mixing", piece_use.end};
inline constexpr Table<Lane> output{"output", mixing.end};
inline constexpr Layout all = output.end;

}  // namespace network_tables

}  // namespace tetris::paint
