#include "game/finesse.hpp"

#include <algorithm>

#include "game/placements.hpp"

namespace tetris {
namespace {

bool is_under_overhang(const Stack& stack, const Cells& cells) {
    return std::ranges::any_of(cells, [&](Point cell) {
        while (cell.y < stack.height() && !stack.filled(cell)) ++cell.y;
        return cell.y < stack.height();
    });
}

}  // namespace

std::optional<Route> fewest_presses(const Rules& rules, const Piece& landing) {
    const Stack empty(rules.width, rules.visible_rows + rules.hidden_rows);
    RouteSearch search(rules, empty, entering(rules, empty, landing.type), RouteSearch::Keys::taps_and_das);
    return search.route_over(rules.rotation->cells(rules.rotation->dropped(empty, landing)));
}

bool is_finesse_fault(const Rules& rules, const Stack& stack, const Piece& landing, Spin spin, int presses) {
    if (presses == 0 || spin != Spin::none || is_under_overhang(stack, rules.rotation->cells(landing))) return false;
    const std::optional<Route> fewest = fewest_presses(rules, landing);
    return fewest && presses > std::ssize(*fewest);
}

}  // namespace tetris
