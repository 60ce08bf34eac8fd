#pragma once

#include "paint/search/problem.hpp"
#include "paint/search/shapes.hpp"
#include "paint/search/weights.hpp"

namespace tetris::paint {

/// The sets of cells that the features of a state are read from.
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
          buried_(shadow_of(view_.kept_rows) >> row_bits),
          supported_(state.cells << row_bits | problem.under_row(state.base)),
          next_row_(problem.wanted_in_row(state.next_row())),
          next_row_floating_(next_row_ & ~problem.under_row(state.next_row())) {}

    [[nodiscard]] Bits unpainted() const { return unpainted_; }

    /// The features that cost little to find.
    template <class Visitor>
    void for_each_quick_feature(const Visitor& visit) const {
        visit_rows(visit);
        visit_counts(visit);
    }

    template <class Visitor>
    void for_each_slow_feature(const Visitor& visit) const {
        visit_columns(visit);
        visit_runs(visit);
        visit_reach(visit);
    }

private:
    template <class Visitor>
    void visit_rows(const Visitor& visit) const {
        const int rows_left = problem_.target().rows() - state_.next_row();
        visit(tables::labels(1U << height_ | state_.kept, rows_left, (next_row_ & ~next_row_floating_) == 0));
        const Bits needed = unpainted_ | gaps_;
        if (rows_left <= 2) {
            // The last piece must clear the last scaffold, so near the end the count modulo four matters.
            const int cells = std::popcount(needed) + std::popcount(problem_.view(state_.next_row(), 3).wanted);
            visit(tables::ending(rows_left, cells % 4, cells / 4));
        }
        const int lowest_open_scaffold = height_of(view_.kept_rows);
        for (int y = 0; y < height_; ++y) {
            const int buried = bit_at(buried_, y * row_bits);
            // 0 is scaffold and 2 a kept row, plus 1 if a kept row lies over it; 4 is scaffold on top of open scaffold.
            const int kind = y > lowest_open_scaffold ? 4 : 2 * bit_at(state_.kept, y) + buried;
            const auto row = static_cast<unsigned>(row_of(needed, y));
            visit(tables::row_pattern(kind, row));
            visit(tables::row_counts(y, state_.is_kept(y), buried, std::popcount(row),
                                     std::popcount(row & row_of(shadow_, y))));
        }
    }

    template <class Visitor>
    void visit_counts(const Visitor& visit) const {
        const Bits covered = (unpainted_ | gaps_) & shadow_;
        const Bits over_covered = covered << row_bits | covered << (2 * row_bits) | covered << (3 * row_bits);
        const Bits over_nothing = blanks_ << row_bits | (whole_row & ~supported_);
        const Bits under_blanks = blanks_ >> row_bits;
        const std::array sets{unpainted_,
                              gaps_ & buried_,
                              unpainted_ & buried_ & ~view_.same_as_above,
                              state_.cells & over_covered,
                              unpainted_ & over_nothing,
                              gaps_ & over_nothing,
                              (unpainted_ | gaps_) & under_blanks,
                              gaps_ & unpainted_ << row_bits};
        for (std::size_t i = 0; i < sets.size(); ++i) visit(tables::counts(i, std::popcount(sets[i])));
    }

    /// For each column: what its next two cells are for, and the steps to the columns beside it.
    template <class Visitor>
    void visit_columns(const Visitor& visit) const {
        constexpr int wall = 6;
        std::array<int, row_bits> heights{};
        for (int x = 0; x < row_bits; ++x) heights[x] = std::popcount(shadow_ & first_column << x);
        const int top_kept = height_of(view_.kept_rows);
        // Two bits a cell: 0 is above all rows, 1 a gap in scaffold, 2 an unpainted cell and 3 a hole of the picture.
        const Bits low = gaps_ | blanks_;
        const Bits high = unpainted_ | blanks_;
        for (int x = 0; x < row_bits; ++x) {
            const int up = heights[x] * row_bits;
            const auto purpose = [&](int bit) { return bit_at(low >> up, bit) + 2 * bit_at(high >> up, bit); };
            const auto step = [&](int side) {
                return side < 0 || side == row_bits ? wall : std::clamp(heights[side] - heights[x], -2, 3) + 2;
            };
            visit(tables::column_top(purpose(x), purpose(x + row_bits), bit_at(supported_ >> up, x), step(x - 1),
                                     step(x + 1)));
            visit(tables::column_outlook(purpose(x), bit_at(next_row_, x) + bit_at(next_row_floating_, x),
                                         height_ - heights[x], height_ - top_kept, top_kept == 0));
        }
    }

    /// For each run of unpainted cells of one colour: its pieces, its length, and what lies over it.
    template <class Visitor>
    void visit_runs(const Visitor& visit) const {
        const Bits continued = unpainted_ & unpainted_ << 1U & view_.same_as_left;
        const Bits under_kept = view_.kept_rows >> row_bits;
        for (Bits starts = unpainted_ & ~continued; starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts);
            const int more = std::countr_one(continued >> (start + 1));
            const Bits run = ((Bits{2} << more) - 1) << start;
            const int above = bit_at(under_kept, start) + ((run & view_.same_as_above) != 0 ? 1 : 0);
            visit(tables::run(problem_.target_cell_at(state_, start).pieces, more, above));
        }
    }

    /// Counts the cells that no piece could fill: next, or not without leaving a gap under it.
    template <class Visitor>
    void visit_reach(const Visitor& visit) const {
        const Bits firm = supported_ | blanks_ << row_bits | whole_row;
        Bits next = 0;
        Bits neatly = 0;
        for_each_shape([&](auto constant) {
            constexpr Shape shape = constant();
            const Bits landings =
                places_within(shape, ~shadow_ & view_.allowed[shape.type]) & places_touching(shape, supported_);
            next |= covered_from(shape, landings);
            neatly |= covered_from(shape, landings & places_lying_on(shape, firm));
        });
        const Bits surface = ~shadow_ & supported_;
        const std::array sets{
            (unpainted_ | gaps_) & shadow_,  unpainted_ & buried_ & ~next, unpainted_ & ~buried_ & ~next,
            gaps_ & buried_ & ~next,         gaps_ & ~buried_ & ~next,     unpainted_ & buried_ & ~neatly,
            unpainted_ & ~buried_ & ~neatly, gaps_ & buried_ & ~neatly,    gaps_ & ~buried_ & ~neatly,
            unpainted_ & surface & ~neatly,  gaps_ & surface & ~neatly,    unpainted_ & neatly};
        for (std::size_t i = 0; i < sets.size(); ++i) visit(tables::reach(i, std::popcount(sets[i])));
    }

    const Problem& problem_;
    State state_;
    const PictureView& view_;
    int height_;
    Bits shadow_;
    Bits unpainted_;  ///< Cells of kept rows that are still to be painted.
    Bits gaps_;       ///< Empty cells of scaffold rows.
    Bits blanks_;     ///< Cells of kept rows that must stay empty.
    Bits buried_;     ///< The rows under the highest kept row.
    Bits supported_;  ///< Cells with something directly under them.
    Bits next_row_;   ///< The first row of the picture that no piece has touched.
    Bits next_row_floating_;
};

}  // namespace tetris::paint
