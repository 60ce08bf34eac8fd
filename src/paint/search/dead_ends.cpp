#include "paint/search/dead_ends.hpp"

#include <cassert>

#include "paint/search/shapes.hpp"

namespace tetris::paint {
namespace {

/// An exact-cover search over `zone`, the rows up to the highest kept one.
class Jigsaw {
public:
    [[gnu::flatten]] Jigsaw(const Problem& problem, const State& state, Bits zone, int most_tries)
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
    bool solve() { return (empty_ & ~fillable_) == 0 && fill(0); }

private:
    /// The lowest empty cell can only be the first cell of a piece, which leaves one place to try for each shape.
    bool fill(Bits taken) {
        assert((taken & ~empty_) == 0);
        if (taken == empty_) return true;
        if (--tries_left_ < 0) return false;
        const int cell = std::countr_zero(empty_ & ~taken);
        unsigned fitting = 0;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            fitting |= static_cast<unsigned>(first_cells_[i] >> cell & 1U) << i;
        }
        for (; fitting != 0; fitting &= fitting - 1) {
            const int i = std::countr_zero(fitting);
            const Bits piece = shapes[i].cells << (cell - std::countr_zero(shapes[i].cells)) & zone_;
            if ((piece & taken) == 0 && problem_.one_piece_may_leave(state_, piece) && fill(taken | piece)) return true;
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
    return zone == 0 || unchanged || Jigsaw(problem, state, zone, most_tries).solve();
}

}  // namespace tetris::paint
