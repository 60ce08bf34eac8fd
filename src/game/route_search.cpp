#include "game/route_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/placements.hpp"

namespace tetris {
namespace {

// Of two routes that are equally short, the one whose presses come first in these lists is found.
constexpr std::array<KeyStroke, 4> tapped_strokes{
    {{Button::turn}, {Button::turn_back}, {Button::left}, {Button::right}}};
constexpr std::array<KeyStroke, 6> any_strokes{
    {{Button::turn}, {Button::turn_back}, {Button::left}, {Button::right}, {Button::half_turn}, {Button::soft_drop}}};
constexpr std::array<KeyStroke, 6> strokes_with_das{{{Button::left, true},
                                                     {Button::right, true},
                                                     {Button::left},
                                                     {Button::right},
                                                     {Button::turn},
                                                     {Button::turn_back}}};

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

std::vector<Button> buttons_of(const Route& route) {
    std::vector<Button> buttons(route.size());
    std::ranges::transform(route, buttons.begin(), &KeyStroke::button);
    return buttons;
}

bool RouteSearch::PlaceSet::insert(Spin spin, int direction, Point at) {
    std::uint64_t& row = rows[static_cast<std::size_t>(spin)][direction][at.y + margin];
    const std::uint64_t with_it = row | std::uint64_t{1} << (at.x + margin);
    return std::exchange(row, with_it) != with_it;
}

RouteSearch::RouteSearch(const Rules& rules, const Stack& stack, const Piece& start, Keys keys)
    : rules_(rules), stack_(stack), keys_(keys), may_gain_below_(start.type == Tetromino::T || has_overhang(stack)) {
    steps_.reserve(256);
    reach({start});
}

void RouteSearch::reach(const Step& step) {
    if (!reached_.insert(step.spin, step.piece.direction, step.piece.pivot)) return;
    steps_.emplace_back(step).bottom = rules_.rotation->dropped(stack_, step.piece);
}

void RouteSearch::expand_next() {
    const std::size_t index = expanded_++;
    const Step from = steps_[index];
    if (keys_ == Keys::taps_and_soft_drop) {
        const bool rests = from.bottom == from.piece;
        if (!rests) reach({.piece = from.bottom, .stroke = {Button::soft_drop}, .has_dropped = true, .from = index});
        // After a soft drop the piece moves only while it rests, where gravity cannot spoil the timing.
        if (from.has_dropped && !(rests && may_gain_below_)) return;
    }
    using Strokes = std::span<const KeyStroke>;
    const Strokes taps = keys_ == Keys::any ? Strokes(any_strokes) : Strokes(tapped_strokes);
    for (const KeyStroke stroke : keys_ == Keys::taps_and_das ? Strokes(strokes_with_das) : taps) {
        const bool turns =
            stroke.button == Button::turn || stroke.button == Button::turn_back || stroke.button == Button::half_turn;
        if (turns && from.piece.type == Tetromino::O) continue;
        std::optional<Turned> moved = after_press(rules_, stack_, from.piece, stroke.button);
        if (!moved) continue;
        while (const auto further =
                   stroke.to_the_wall ? after_press(rules_, stack_, moved->piece, stroke.button) : std::nullopt)
            moved = further;
        const Spin spin = turns ? spin_after(stack_, *moved) : Spin::none;
        reach({.piece = moved->piece, .spin = spin, .stroke = stroke, .has_dropped = from.has_dropped, .from = index});
    }
}

std::optional<Route> RouteSearch::route_over(const Cells& cells) {
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        if (std::ranges::is_permutation(rules_.rotation->cells(steps_[step].bottom), cells)) return route_to(step);
        if (step == expanded_) expand_next();
    }
    return std::nullopt;
}

std::vector<RouteSearch::Landing> RouteSearch::landings() {
    while (expanded_ < steps_.size()) expand_next();
    std::vector<Landing> found;
    found.reserve(64);
    PlaceSet landed;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Step& step = steps_[index];
        if (step.bottom != step.piece) continue;
        const int shape = step.piece.direction % distinct_directions[step.piece.type];
        if (landed.insert(step.spin, shape, lower_left_of(rules_.rotation->cells(step.piece))))
            found.push_back({step.piece, step.spin, index});
    }
    return found;
}

Route RouteSearch::route_to(std::size_t step) const {
    Route route;
    for (; step != 0; step = steps_[step].from) route.push_back(steps_[step].stroke);
    std::ranges::reverse(route);
    while (!route.empty() && route.back().button == Button::soft_drop) route.pop_back();
    return route;
}

}  // namespace tetris
