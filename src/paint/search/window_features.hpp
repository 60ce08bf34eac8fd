#pragma once

#include "paint/search/problem.hpp"
#include "paint/search/shapes.hpp"
#include "paint/search/weights.hpp"

namespace tetris::paint {

/// Reads off a state what makes its window easy or hard to go on from, in the words that weights.hpp explains. A
/// visitor gets the index of each feature's weight. All of it is in the header so that a score compiles to one flat
/// function.
class WindowFeatures {
public:
    WindowFeatures(const Problem& problem, const State& state)
        : problem_(problem),
          state_(state),
          view_(problem.view(state)),
          height_(height_of(state.cells)),
          shadow_(shadow_of(state.cells)),
          unpainted_(view_.wanted & ~state.cells),
          gaps_(rows_below(height_) & ~view_.kept_rows & ~state.cells),
          blanks_(view_.kept_rows & ~view_.wanted),
          buried_(below(shadow_of(view_.kept_rows))),
          supported_(problem.supported_cells(state)),
          next_row_(problem.wanted_in_row(state.next_row())),
          next_row_floating_(next_row_ & ~problem.under_row(state.next_row())) {}

    [[nodiscard]] Bits unpainted() const { return unpainted_; }

    /// The features that cost little to find.
    template <class Visitor>
    void for_each_quick_feature(const Visitor& visit) const {
        visit_progress(visit);
        visit_rows(visit);
        visit_obstacles(visit);
    }

    template <class Visitor>
    void for_each_slow_feature(const Visitor& visit) const {
        visit_columns(visit);
        visit_runs(visit);
        visit_reach(visit);
    }

private:
    [[nodiscard]] Bits needed() const { return unpainted_ | gaps_; }
    [[nodiscard]] Bits covered() const { return needed() & shadow_; }

    /// How the rows are labelled, and what is still to come.
    template <class Visitor>
    void visit_progress(const Visitor& visit) const {
        const axis::RowsLeft rows_left(problem_.target().rows() - state_.next_row());
        const unsigned height_mark = 1U << height_;
        // Such a row can only be painted on top of scaffold.
        const bool next_row_floats = next_row_floating_ == next_row_;
        visit(tables::labels(axis::Labels(height_mark | state_.kept), rows_left, axis::NextRowFloats(next_row_floats)));

        if (state_.next_row() + 2 < problem_.target().rows()) return;
        // The last piece must clear the last scaffold, so near the end the count modulo four matters.
        const Bits last_two_rows = problem_.view(state_.next_row(), 0b11).wanted;
        const int cells = std::popcount(needed()) + std::popcount(last_two_rows);
        visit(tables::ending(rows_left, axis::OddCells(cells % 4), axis::WholePieces(cells / 4)));
    }

    /// For each row: what it still needs.
    template <class Visitor>
    void visit_rows(const Visitor& visit) const {
        const int lowest_open_scaffold = height_of(view_.kept_rows);
        for (int y = 0; y < height_; ++y) {
            const bool kept = state_.is_kept(y);
            const bool buried = bit_at(buried_, y * row_bits) != 0;
            const RowKind kind = y > lowest_open_scaffold ? RowKind::higher_scaffold : row_kind(kept, buried);
            const auto needed_here = static_cast<unsigned>(row_of(needed(), y));
            const auto covered_here = static_cast<unsigned>(row_of(covered(), y));
            visit(tables::row_pattern(axis::Kind(kind), axis::NeededPattern(needed_here)));
            visit(tables::row_counts(axis::Level(y), axis::Kept(kept), axis::Buried(buried),
                                     axis::NeededCells(std::popcount(needed_here)),
                                     axis::CoveredCells(std::popcount(covered_here))));
        }
    }

    /// Counts the cells that their surroundings make hard to fill.
    template <class Visitor>
    void visit_obstacles(const Visitor& visit) const {
        // These can take no fresh scaffold for a piece's spare cells: a kept row is in the way.
        const Bits buried_gaps = gaps_ & buried_;
        // Nor can these, and the piece that paints one cannot go on upwards in its colour either.
        const Bits buried_color_tops = unpainted_ & buried_ & ~view_.same_as_above;
        // Each lies in a row that must clear before the cell under it can be reached.
        const Bits lids = state_.cells & (above(covered()) | above(covered(), 2) | above(covered(), 3));
        // Nothing will ever lie under these, so their piece must rest on another of its cells.
        const Bits floating = above(blanks_) | (whole_row & ~supported_);
        // The piece that fills one of these must not stand up into the blank.
        const Bits needed_under_blanks = needed() & below(blanks_);
        // The cell under each of these must be painted first, in its own colour.
        const Bits gaps_on_unpainted = gaps_ & above(unpainted_);

        const auto count = [](Bits cells) { return axis::Count(std::popcount(cells)); };
        visit(tables::unpainted(count(unpainted_)));
        visit(tables::buried_gaps(count(buried_gaps)));
        visit(tables::buried_color_tops(count(buried_color_tops)));
        visit(tables::lids(count(lids)));
        visit(tables::floating_unpainted(count(unpainted_ & floating)));
        visit(tables::floating_gaps(count(gaps_ & floating)));
        visit(tables::needed_under_blanks(count(needed_under_blanks)));
        visit(tables::gaps_on_unpainted(count(gaps_on_unpainted)));
    }

    /// For each column: what its next two cells are for, and the steps to the columns beside it.
    template <class Visitor>
    void visit_columns(const Visitor& visit) const {
        std::array<int, row_bits> heights{};
        for (int x = 0; x < row_bits; ++x) heights[x] = std::popcount(shadow_ & column(x));
        const int kept_height = height_of(view_.kept_rows);
        for (int x = 0; x < row_bits; ++x) {
            const auto step_to = [&](int side) {
                if (side < 0 || side == row_bits) return step_to_wall;
                return std::clamp(heights[side] - heights[x], deepest_step, highest_step) - deepest_step;
            };
            const axis::FirstFree first_free(purpose_at(x, heights[x]));
            const axis::SecondFree second_free(purpose_at(x + row_bits, heights[x]));
            const axis::Supported supported(bit_at(below(supported_, heights[x]), x));
            visit(tables::column_top(first_free, second_free, supported, axis::LeftStep(step_to(x - 1)),
                                     axis::RightStep(step_to(x + 1))));
            visit(tables::column_outlook(first_free, axis::NextCell(next_row_cell(x)),
                                         axis::Depth(height_ - heights[x]), axis::OpenScaffold(height_ - kept_height),
                                         axis::NothingKept(kept_height == 0)));
        }
    }

    /// For each run of unpainted cells of one colour: its pieces, its length, and what lies over it.
    template <class Visitor>
    void visit_runs(const Visitor& visit) const {
        const Bits continuing = unpainted_ & right_of(unpainted_) & view_.same_as_left;
        for (Bits starts = unpainted_ & ~continuing; starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts);
            const int extra_length = std::countr_one(continuing >> (start + 1));
            const Bits run = ((Bits{2} << extra_length) - 1) << start;
            visit(tables::run(axis::Pieces(problem_.target_cell_at(state_, start).pieces),
                              axis::ExtraLength(extra_length), axis::Over(over_run(start, run))));
        }
    }

    /// Counts the needed cells by what the very next piece could do for them.
    template <class Visitor>
    void visit_reach(const Visitor& visit) const {
        // A neat drop covers no needed cell: each of its columns comes down on one of these.
        const Bits nothing_needed_under = supported_ | above(blanks_) | whole_row;
        Bits reachable = 0;
        Bits neat = 0;
        for_each_shape([&](auto constant) {
            constexpr Shape shape = constant();
            const Bits landings = landing_places(shape, ~shadow_ & view_.allowed[shape.type], supported_);
            reachable |= covered_from(shape, landings);
            neat |= covered_from(shape, landings & places_lying_on(shape, nothing_needed_under));
        });
        const Bits unreachable = ~reachable;
        const Bits awkward = ~neat;
        const Bits open = ~buried_;
        // These have nothing to wait for, so if they are awkward now they may well stay so.
        const Bits surface = supported_ & ~shadow_;

        const auto count = [](Bits cells) { return axis::SmallCount(std::popcount(cells)); };
        visit(tables::covered(count(covered())));
        visit(tables::unreachable_buried_unpainted(count(unreachable & buried_ & unpainted_)));
        visit(tables::unreachable_open_unpainted(count(unreachable & open & unpainted_)));
        visit(tables::unreachable_buried_gaps(count(unreachable & buried_ & gaps_)));
        visit(tables::unreachable_open_gaps(count(unreachable & open & gaps_)));
        visit(tables::awkward_buried_unpainted(count(awkward & buried_ & unpainted_)));
        visit(tables::awkward_open_unpainted(count(awkward & open & unpainted_)));
        visit(tables::awkward_buried_gaps(count(awkward & buried_ & gaps_)));
        visit(tables::awkward_open_gaps(count(awkward & open & gaps_)));
        visit(tables::awkward_surface_unpainted(count(awkward & surface & unpainted_)));
        visit(tables::awkward_surface_gaps(count(awkward & surface & gaps_)));
        visit(tables::neat_unpainted(count(neat & unpainted_)));
    }

    // The four below add up their enumerator in place of choosing it, because such branches cannot be predicted.

    static RowKind row_kind(bool kept, bool buried) { return static_cast<RowKind>((kept ? 2 : 0) + (buried ? 1 : 0)); }

    /// Of the cell `rows_up` rows over `bit`, which may be above the window.
    [[nodiscard]] Purpose purpose_at(int bit, int rows_up) const {
        const int gap_or_blank = bit_at(below(gaps_ | blanks_, rows_up), bit);
        const int in_kept_row = bit_at(below(unpainted_ | blanks_, rows_up), bit);
        return static_cast<Purpose>(gap_or_blank + 2 * in_kept_row);
    }

    [[nodiscard]] NextRowCell next_row_cell(int x) const {
        return static_cast<NextRowCell>(bit_at(next_row_, x) + bit_at(next_row_floating_, x));
    }

    [[nodiscard]] OverRun over_run(int start, Bits run) const {
        const int under_kept_row = bit_at(below(view_.kept_rows), start);
        const int under_same_color = (run & view_.same_as_above) != 0 ? 1 : 0;
        return static_cast<OverRun>(under_kept_row + under_same_color);
    }

    const Problem& problem_;
    State state_;
    const PictureView& view_;
    int height_;
    Bits shadow_;  ///< The filled cells and all under them, where no drop can go.
    Bits unpainted_;
    Bits gaps_;
    Bits blanks_;
    Bits buried_;             ///< Whole rows.
    Bits supported_;          ///< Cells with something directly under them.
    Bits next_row_;           ///< The first row of the picture that no piece has touched.
    Bits next_row_floating_;  ///< Its cells with a blank under them.
};

}  // namespace tetris::paint
