#include "bot/move_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/placements.hpp"

namespace tetris::bot {
namespace {

class PlaceSet {
public:
    /// Returns whether it is new.
    bool insert(Spin spin, int direction, Point at) {
        std::uint64_t& row = rows_[static_cast<std::size_t>(spin)][direction][at.y + margin];
        const std::uint64_t with_it = row | std::uint64_t{1} << (at.x + margin);
        return std::exchange(row, with_it) != with_it;
    }

private:
    static constexpr int margin = 2;  ///< A pivot may lie outside the field.

    std::array<std::array<std::array<std::uint64_t, Stack::max_rows + 2 * margin>, 4>, 3> rows_{};
};

bool has_overhang(const Stack& stack) {
    for (int y = 1; y < stack.height(); ++y) {
        if ((stack.row(y) & ~stack.row(y - 1)) != 0) return true;
    }
    return false;
}

Point lower_left_of(const Cells& cells) {
    return {std::ranges::min(cells, {}, &Point::x).x, std::ranges::min(cells, {}, &Point::y).y};
}

}  // namespace

MoveSearch::MoveSearch(const Rules& rules, const Stack& stack, const Piece& start) {
    PlaceSet reached;
    PlaceSet landed;
    const auto reach = [&](const Step& step) {
        if (reached.insert(step.spin, step.piece.direction, step.piece.pivot)) steps_.push_back(step);
    };
    steps_.reserve(256);
    landings_.reserve(64);
    reach({start});
    const bool may_gain_below = start.type == Tetromino::T || has_overhang(stack);
    for (int next = 0; next < std::ssize(steps_); ++next) {
        const Step from = steps_[next];
        const Piece bottom = rules.rotation->dropped(stack, from.piece);
        const bool rests = bottom == from.piece;
        if (!rests) {
            reach({bottom, Spin::none, Button::soft_drop, true, next});
        } else if (landed.insert(from.spin, bottom.direction % distinct_directions[start.type],
                                 lower_left_of(rules.rotation->cells(bottom)))) {
            landings_.push_back({bottom, from.spin, next});
        }
        // Once it is down it moves only while it rests, where gravity cannot spoil the timing.
        if (from.has_dropped && !(rests && may_gain_below)) continue;
        for (const Button button : {Button::turn, Button::turn_back, Button::left, Button::right}) {
            const bool turns = button == Button::turn || button == Button::turn_back;
            if (turns && start.type == Tetromino::O) continue;
            if (const std::optional<Turned> moved = after_press(rules, stack, from.piece, button)) {
                reach({moved->piece, turns ? spin_after(stack, *moved) : Spin::none, button, from.has_dropped, next});
            }
        }
    }
}

std::vector<Button> MoveSearch::route_to(const Landing& landing) const {
    std::vector<Button> route;
    for (int step = landing.step; step != 0; step = steps_[step].from) route.push_back(steps_[step].button);
    std::ranges::reverse(route);
    if (!route.empty() && route.back() == Button::soft_drop) route.pop_back();
    return route;
}

}  // namespace tetris::bot
