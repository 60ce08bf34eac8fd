#pragma once

#include <array>

#include "paint/search/bits.hpp"
#include "paint/search/table.hpp"
#include "paint/search/target.hpp"

// The score of a state estimates the pieces still needed. It is a plain sum: the state shows a few dozen features, and
// each feature has a weight, which tests/paint/fit_weights.cpp finds. This file lists the features; cell_features.hpp
// and window_features.hpp read them off a state. Changing one means fitting the weights again: see docs/painter.md.
//
// An empty cell of the window is one of three things:
//
//     unpainted  in a kept row, and wanted by the picture
//     blank      in a kept row, and must stay empty
//     gap        in a scaffold row
//
// Unpainted cells and gaps are *needed*. A needed cell is *covered* if a filled cell lies anywhere over it. A row is
// *buried* if a kept row lies anywhere over it, so that no scaffold can be added in between, and else it is *open*.

namespace tetris::paint {

enum class RowKind : std::uint8_t { lowest_open_scaffold, buried_scaffold, open_kept, buried_kept, higher_scaffold };
/// What an empty cell is there for.
enum class Purpose : std::uint8_t { above_all_rows, gap, unpainted, blank };
/// A cell of the first row of the picture that no piece has touched.
enum class NextRowCell : std::uint8_t { blank, resting, floating };
/// What lies directly over a run of unpainted cells.
enum class OverRun : std::uint8_t { no_kept_row, other_colors, same_color };

/// The height of a column's neighbour, less its own, is told apart within these bounds.
inline constexpr int deepest_step = -2;
inline constexpr int highest_step = 3;
inline constexpr int step_to_wall = highest_step - deepest_step + 1;

namespace axis {

// Of a cell of the picture:
using Pieces = Axis<"pieces", piece_set_count>;           ///< The set that carries its colour.
using SameSides = Axis<"same sides", 16>;                 ///< A bit for each side with its colour.
using SameNeighbours = Axis<"same neighbours", 256>;      ///< Likewise with the corners.
using FilledNeighbours = Axis<"filled neighbours", 256>;  ///< Likewise for any colour.
using FilledBeside = Axis<"filled beside", 3>;            ///< How many of its left and right neighbours.
using Supported = Axis<"supported", 2>;                   ///< Something lies directly under it.
using AtWall = Axis<"at wall", 2>;                        ///< Few shapes can reach the outer columns.
using Ways = Axis<"ways", 10>;                            ///< To paint it with the lowest row of a piece.
using MostCells = Axis<"most cells", 5>;                  ///< That one piece can paint, this one among them.
using RowCells = Axis<"row cells", row_bits>;             ///< In its row.
using RowSupports = Axis<"row supports", 4>;              ///< Cells of its row that rest on the row below.

// Of the whole window:
using Labels = Axis<"labels", 2 << window_rows>;   ///< A bit for each kept row, under a 1 that marks the height.
using RowsLeft = Axis<"rows left", 3>;             ///< Of the picture, that no piece has touched.
using NextRowFloats = Axis<"next row floats", 2>;  ///< No cell of the first of those rests on the row below.
using OddCells = Axis<"odd cells", 4>;             ///< The cells still to fill, modulo four.
using WholePieces = Axis<"whole pieces", 12>;      ///< The same, divided by four.
using Count = Axis<"count", 16>;                   ///< Of the cells in some set.
using SmallCount = Axis<"small count", 12>;

// Of a row of the window:
using Kind = Axis<"kind", 5>;                                 ///< A `RowKind`.
using NeededPattern = Axis<"needed pattern", 1 << row_bits>;  ///< A bit for each needed cell.
using Level = Axis<"level", window_rows>;                     ///< Its y.
using Kept = Axis<"kept", 2>;
using Buried = Axis<"buried", 2>;
using NeededCells = Axis<"needed cells", row_bits>;
using CoveredCells = Axis<"covered cells", 4>;

// Of a column:
using FirstFree = Axis<"first free", 4>;               ///< The `Purpose` of the cell on top of it.
using SecondFree = Axis<"second free", 4>;             ///< That of the cell over that.
using LeftStep = Axis<"left step", step_to_wall + 1>;  ///< Counted from `deepest_step`.
using RightStep = Axis<"right step", step_to_wall + 1>;
using NextCell = Axis<"next cell", 3>;          ///< A `NextRowCell`.
using Depth = Axis<"depth", 4>;                 ///< Under the highest column.
using OpenScaffold = Axis<"open scaffold", 3>;  ///< Rows of it in the window.
using NothingKept = Axis<"nothing kept", 2>;    ///< The window has no kept row.

// Of a run of unpainted cells of one colour:
using ExtraLength = Axis<"extra length", 4>;  ///< Its cells after the first.
using Over = Axis<"over", 3>;                 ///< An `OverRun`.

}  // namespace axis

namespace tables {

using namespace axis;

// For each cell of the picture that is not painted yet:
inline constexpr Table<Pieces, SameSides> pieces_and_sides{"pieces_and_sides", Layout{}};
inline constexpr Table<Pieces, Supported, FilledBeside> pieces_and_support{"pieces_and_support", pieces_and_sides.end};
inline constexpr Table<Ways, MostCells, Supported, AtWall> ways{"ways", pieces_and_support.end};
inline constexpr Table<SameNeighbours> same_neighbours{"same_neighbours", ways.end};
inline constexpr Table<FilledNeighbours, AtWall> filled_neighbours{"filled_neighbours", same_neighbours.end};
inline constexpr Table<RowCells, RowSupports> row_support{"row_support", filled_neighbours.end};

// For the window, and for each of its rows:
inline constexpr Table<Labels, RowsLeft, NextRowFloats> labels{"labels", row_support.end};
inline constexpr Table<RowsLeft, OddCells, WholePieces> ending{"ending", labels.end};
inline constexpr Table<Kind, NeededPattern> row_pattern{"row_pattern", ending.end};
inline constexpr Table<Level, Kept, Buried, NeededCells, CoveredCells> row_counts{"row_counts", row_pattern.end};

// For the size of each set of cells in `WindowFeatures::visit_obstacles`:
inline constexpr Table<Count> unpainted{"unpainted", row_counts.end};
inline constexpr Table<Count> buried_gaps{"buried_gaps", unpainted.end};
inline constexpr Table<Count> buried_color_tops{"buried_color_tops", buried_gaps.end};
inline constexpr Table<Count> lids{"lids", buried_color_tops.end};
inline constexpr Table<Count> floating_unpainted{"floating_unpainted", lids.end};
inline constexpr Table<Count> floating_gaps{"floating_gaps", floating_unpainted.end};
inline constexpr Table<Count> needed_under_blanks{"needed_under_blanks", floating_gaps.end};
inline constexpr Table<Count> gaps_on_unpainted{"gaps_on_unpainted", needed_under_blanks.end};

/// The quick score stops here.
inline constexpr Layout quick = gaps_on_unpainted.end;

// For each column, and each run:
inline constexpr Table<FirstFree, SecondFree, Supported, LeftStep, RightStep> column_top{"column_top", quick};
inline constexpr Table<FirstFree, NextCell, Depth, OpenScaffold, NothingKept> column_outlook{"column_outlook",
                                                                                             column_top.end};
inline constexpr Table<Pieces, ExtraLength, Over> run{"run", column_outlook.end};

// For the size of each set of cells in `WindowFeatures::visit_reach`:
inline constexpr Table<SmallCount> covered{"covered", run.end};
inline constexpr Table<SmallCount> unreachable_buried_unpainted{"unreachable_buried_unpainted", covered.end};
inline constexpr Table<SmallCount> unreachable_open_unpainted{"unreachable_open_unpainted",
                                                              unreachable_buried_unpainted.end};
inline constexpr Table<SmallCount> unreachable_buried_gaps{"unreachable_buried_gaps", unreachable_open_unpainted.end};
inline constexpr Table<SmallCount> unreachable_open_gaps{"unreachable_open_gaps", unreachable_buried_gaps.end};
inline constexpr Table<SmallCount> awkward_buried_unpainted{"awkward_buried_unpainted", unreachable_open_gaps.end};
inline constexpr Table<SmallCount> awkward_open_unpainted{"awkward_open_unpainted", awkward_buried_unpainted.end};
inline constexpr Table<SmallCount> awkward_buried_gaps{"awkward_buried_gaps", awkward_open_unpainted.end};
inline constexpr Table<SmallCount> awkward_open_gaps{"awkward_open_gaps", awkward_buried_gaps.end};
inline constexpr Table<SmallCount> awkward_surface_unpainted{"awkward_surface_unpainted", awkward_open_gaps.end};
inline constexpr Table<SmallCount> awkward_surface_gaps{"awkward_surface_gaps", awkward_surface_unpainted.end};
inline constexpr Table<SmallCount> neat_unpainted{"neat_unpainted", awkward_surface_gaps.end};

inline constexpr Layout all = neat_unpainted.end;

}  // namespace tables

struct Weights {
    std::array<float, tables::all.size> full{};
    /// A rougher score from the quick features alone, to pick the states that deserve the full one.
    std::array<float, tables::quick.size> quick{};
};

/// The weights that are built into the program.
const Weights& fitted_weights();
/// Likewise, for a fair game, where the piece that is needed may be long in coming.
const Weights& fair_weights();

}  // namespace tetris::paint
