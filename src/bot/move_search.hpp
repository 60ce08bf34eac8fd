#pragma once

#include <vector>

#include "game/input.hpp"

namespace tetris::bot {

/// Every place that a piece can come to rest by side steps, quarter turns and drops to the bottom: tucks and spins too.
class MoveSearch {
public:
    struct Landing {
        Piece piece;
        Spin spin = Spin::none;
        int step = 0;
    };

    /// `start` must fit.
    MoveSearch(const Rules& rules, const Stack& stack, const Piece& start);

    /// No two cover the same cells with the same spin.
    [[nodiscard]] const std::vector<Landing>& landings() const { return landings_; }
    /// The fewest presses before the hard drop. A soft drop among them goes all the way down.
    [[nodiscard]] std::vector<Button> route_to(const Landing& landing) const;

private:
    struct Step {
        Piece piece;
        Spin spin = Spin::none;
        Button button = Button::left;
        bool has_dropped = false;
        int from = 0;
    };

    std::vector<Step> steps_;
    std::vector<Landing> landings_;
};

}  // namespace tetris::bot
