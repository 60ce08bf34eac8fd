#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/input.hpp"

namespace tetris {

struct KeyStroke {
    Button button = Button::left;
    bool to_the_wall = false;  ///< Held until DAS has carried the piece as far as it goes, not tapped.
};
using Route = std::vector<KeyStroke>;

std::vector<Button> buttons_of(const Route& route);

/// A breadth-first search for the fewest presses that bring a piece to each place. It goes only as far as it is asked.
class RouteSearch {
public:
    /// What may be pressed. Taps are those of the side keys and the quarter turns. A soft drop goes all the way down,
    /// but with `any` it goes one row, and there are half turns too.
    enum class Keys : std::uint8_t { taps, taps_and_das, taps_and_soft_drop, any };

    struct Landing {
        Piece piece;
        Spin spin = Spin::none;
        std::size_t step = 0;
    };

    /// `start` must fit. The rules and the stack must outlive the search.
    RouteSearch(const Rules& rules, const Stack& stack, const Piece& start, Keys keys);

    /// The route after which a hard drop covers just these cells, if there is one.
    std::optional<Route> route_over(const Cells& cells);
    /// Every resting place that the keys reach, tucks and spins too. No two have the same cells and spin.
    std::vector<Landing> landings();
    /// The route to a landing's `step`, without the hard drop that ends it.
    [[nodiscard]] Route route_to(std::size_t step) const;

private:
    /// A place that has been reached, and the last press on the way to it.
    struct Step {
        Piece piece;
        Spin spin = Spin::none;
        KeyStroke stroke;
        bool has_dropped = false;
        std::size_t from = 0;
        Piece bottom;  ///< Where a hard drop from here would end.
    };

    /// A set of places, as a bit for each column, by spin, direction and row.
    struct PlaceSet {
        static constexpr int margin = 2;  ///< A pivot may lie outside the field.
        std::array<std::array<std::array<std::uint64_t, Stack::max_rows + 2 * margin>, 4>, 3> rows{};

        /// Returns whether the place is new.
        bool insert(Spin spin, int direction, Point at);
    };

    void reach(const Step& step);
    void expand_next();

    const Rules& rules_;
    const Stack& stack_;
    Keys keys_;
    bool may_gain_below_;  ///< Only a T-spin or an overhang makes a move after a soft drop worth trying.
    std::vector<Step> steps_;
    std::size_t expanded_ = 0;
    PlaceSet reached_;
};

}  // namespace tetris
