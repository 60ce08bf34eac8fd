#include "paint/search/dead_ends.hpp"

#include "core/wide_instructions.hpp"
#include "paint/search/shapes.hpp"

namespace tetris::paint {
namespace {

/// A depth-first exact-cover search over `zone`, the rows up to the highest kept one.
class Jigsaw {
public:
    Jigsaw(const Problem& problem, const State& state, Bits zone, int most_tries)
        : problem_(problem), state_(state), zone_(zone), tries_left_(most_tries) {
        const PictureView& view = problem.view(state);
        const Bits solid = zone & view.to_fill();
        empty_ = solid & ~state.cells;
        // Scaffold over the zone comes and goes: it is never in the way, and it can be built to hang a piece from.
        const Bits room = empty_ | ~zone;
        const Bits floating = ~(above(solid | ~zone) | problem.under_row(state.base));
        std::size_t next = 0;
        for_each_shape([&](auto constant) {
            constexpr Shape shape = constant();
            const Bits places =
                places_within(shape, room & view.allowed[shape.type]) & ~places_lying_on(shape, floating);
            first_cells_[next++] = places << std::countr_zero(shape.cells);
            fillable_ |= covered_from(shape, places);
        });
    }

    /// Most dead ends have a cell that no piece can fill at all, and need no search.
    bool solve() { return (empty_ & ~fillable_) == 0 && fill(); }

private:
    /// A step of the search: the cells that are left, and the shapes not yet tried on the lowest of them.
    struct Step {
        Bits empty;
        unsigned untried;
    };

    /// The lowest empty cell can only be the first cell of a piece, which leaves one place to try for each shape.
    [[nodiscard]] Step step_for(Bits empty) const {
        const int cell = std::countr_zero(empty);
        unsigned fitting = 0;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            fitting |= static_cast<unsigned>(first_cells_[i] >> cell & 1U) << i;
        }
        return {empty, fitting};
    }

    bool fill() {
        if (empty_ == 0) return true;
        // Each step fills at least one cell, which bounds the depth.
        std::array<Step, std::size_t{window_rows} * row_bits> steps;  // NOLINT(*-member-init): written before read.
        steps[0] = step_for(empty_);
        --tries_left_;
        for (int depth = 0; depth >= 0;) {
            auto& [empty, untried] = steps[depth];
            if (untried == 0) {
                --depth;
                continue;
            }
            const Bits cells = shapes[std::countr_zero(untried)].cells;
            untried &= untried - 1;
            const int place = std::countr_zero(empty) - std::countr_zero(cells);
            const Bits piece = (cells << place) & zone_;
            if ((piece & ~empty) != 0 || !problem_.one_piece_may_leave(state_, piece)) continue;
            if (piece == empty) return true;
            if (--tries_left_ >= 0) steps[++depth] = step_for(empty & ~piece);
        }
        return false;
    }

    const Problem& problem_;
    const State& state_;
    Bits zone_;
    int tries_left_;
    Bits empty_ = 0;
    Bits fillable_ = 0;
    std::array<Bits, shapes.size()> first_cells_{};  ///< For each shape, where its lowest bit may lie.
};

}  // namespace

bool can_be_finished(const Problem& problem, const State& state, const State& parent, int most_tries) {
    const Bits zone = shadow_of(problem.view(state).kept_rows);
    const bool unchanged =
        state.base == parent.base && state.kept == parent.kept && ((state.cells ^ parent.cells) & zone) == 0;
    return zone == 0 || unchanged || at_full_speed([&] { return Jigsaw(problem, state, zone, most_tries).solve(); });
}

}  // namespace tetris::paint
