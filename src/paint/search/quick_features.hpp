#pragma once

#include "paint/search/window_cells.hpp"

// The features that cost little to find. A visitor gets the index of each one's weight. All of it is in the header so
// that a score compiles to one flat function.

namespace tetris::paint {

/// Visits the features that say what each row still needs.
template <class Visitor>
void visit_rows(const WindowCells& window, const Visitor& visit) {
    for (int y = 0; y < window.height; ++y) {
        const auto needed = static_cast<unsigned>(row_of(window.needed(), y));
        const auto covered = static_cast<unsigned>(row_of(window.covered(), y));
        visit(quick_tables::row_pattern(window.kind(y), axis::NeededPattern(needed)));
        visit(quick_tables::row_counts(axis::Level(y), axis::Kept(window.state.is_kept(y)),
                                       axis::Buried(window.is_buried(y)), axis::NeededCells(std::popcount(needed)),
                                       axis::CoveredCells(std::popcount(covered))));
    }
}

/// Counts the cells that their surroundings make hard to fill.
template <class Visitor>
void visit_obstacles(const WindowCells& window, const Visitor& visit) {
    const Bits covered = window.covered();
    // Gaps under a kept row: no fresh scaffold can take the spare cells of the piece that fills one.
    const Bits buried_gaps = window.gaps & window.buried;
    // Unpainted cells under a kept row of another colour: the piece that paints one cannot reach upwards at all.
    const Bits buried_color_tops = window.unpainted & window.buried & ~window.view.same_as_above;
    // Filled cells over a needed one: their row must clear before it can be reached.
    const Bits lids = window.state.cells & (above(covered) | above(covered, 2) | above(covered, 3));
    // Cells that will never have anything under them: their piece must rest on another of its cells.
    const Bits floating = above(window.blanks) | (whole_row & ~window.supported);
    // Needed cells under a blank: the piece that fills one must not stand up into the blank.
    const Bits needed_under_blanks = window.needed() & below(window.blanks);
    // Scaffold gaps that rest on an unpainted cell: that cell must be painted first, in its own colour.
    const Bits gaps_on_unpainted = window.gaps & above(window.unpainted);
    // Few pieces lie well against a step of two rows or more.
    const Bits steps = (window.shadow ^ right_of(window.shadow)) & ~first_column;
    const Bits cliffs = steps & below(steps);
    // New pieces appear over the middle of the field.
    constexpr Bits middle = column(3) | column(4) | column(5) | column(6) | column(7);
    const Bits high = below(window.shadow & middle, std::clamp(art_picture_rows - window.state.base, 0, window_rows));

    const auto count = [](Bits cells) { return axis::Count(std::popcount(cells)); };
    visit(quick_tables::unpainted(count(window.unpainted)));
    visit(quick_tables::buried_gaps(count(buried_gaps)));
    visit(quick_tables::buried_color_tops(count(buried_color_tops)));
    visit(quick_tables::lids(count(lids)));
    visit(quick_tables::floating_unpainted(count(window.unpainted & floating)));
    visit(quick_tables::floating_gaps(count(window.gaps & floating)));
    visit(quick_tables::needed_under_blanks(count(needed_under_blanks)));
    visit(quick_tables::gaps_on_unpainted(count(gaps_on_unpainted)));
    visit(quick_tables::cliffs(count(cliffs)));
    visit(quick_tables::in_the_way(count(high)));
}

template <class Visitor>
void for_each_quick_feature(const WindowCells& window, const Visitor& visit) {
    visit(quick_tables::labels(window.labels(), axis::RowsLeft(window.rows_left()), window.next_row_floats()));
    visit(quick_tables::ceiling(headroom_of(window.problem.target()), window.altitude(window.height)));
    window.visit_ending(quick_tables::ending, visit);
    visit_rows(window, visit);
    visit_obstacles(window, visit);
}

}  // namespace tetris::paint
