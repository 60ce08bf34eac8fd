#include "paint/fair/sight.hpp"

#include <algorithm>

#include "art/steering.hpp"

namespace tetris::paint {
namespace {

/// A way to bring the piece somewhere over the stack.
struct Route {
    Piece piece;
    std::vector<Button> buttons;
};

/// The shortest to each place that steps and turns reach. Near the top it matters which comes first, and a kick can
/// lift the piece over what is in its way.
std::vector<Route> routes_from(const Position& position) {
    const RotationSystem& rotation = *position.rules().rotation;
    const Stack& stack = position.field().stack();
    std::vector<Route> routes{{position.piece()}};
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const auto go_on = [&](Button button, const Piece& piece) {
            if (!rotation.fits(stack, piece) || std::ranges::count(routes, piece, &Route::piece) > 0) return;
            routes.push_back({piece, routes[i].buttons});
            routes.back().buttons.push_back(button);
        };
        const Piece from = routes[i].piece;
        for (const auto& [button, turn] :
             {std::pair(Button::turn, Turn::clockwise), {Button::turn_back, Turn::counter_clockwise}}) {
            if (const std::optional<Turned> turned = rotation.turn(stack, from, turn)) go_on(button, turned->piece);
        }
        go_on(Button::left, from.moved(-1, 0));
        go_on(Button::right, from.moved(1, 0));
    }
    return routes;
}

void add_drops(const Position& position, const Stack& art_stack, bool holds_first, std::vector<Drop>& drops) {
    const RotationSystem& rotation = *position.rules().rotation;
    std::vector<Route> routes = routes_from(position);
    for (Route& route : routes) route.piece = rotation.dropped(position.field().stack(), route.piece);
    for_each_move(position.piece().type, [&](Move move) {
        const std::optional<Cells> cells = landing_of(art_stack, move);
        // A piece that locks wholly over the field ends the game.
        if (!cells || std::ranges::min(*cells, {}, &Point::y).y >= position.rules().visible_rows) return;
        const auto same = std::ranges::find_if(routes, [&](const Route& route) {
            return std::ranges::is_permutation(rotation.cells(route.piece), *cells);
        });
        if (same != routes.end()) drops.push_back({move, *cells, holds_first, same->buttons});
    });
}

}  // namespace

std::optional<Cells> landing_of(const Stack& stack, Move move) {
    static const Rules rules = contest_rules(1);
    const Piece start = rules.spawn(move.type);
    if (!contest_rotation().fits(stack, start)) return std::nullopt;
    const Piece end = steer(stack, start, move.entry()).end;
    if (end.direction != move.direction || end.pivot.x != move.x) return std::nullopt;
    return contest_rotation().cells(end);
}

PieceSet left_in_bag_after(std::span<const Tetromino> seen) {
    PieceSet left = any_piece;
    for (const Tetromino piece : seen.last(seen.size() % all_tetrominoes.size())) left ^= only(piece);
    return left;
}

std::vector<Drop> drops_in(const Sight& sight) {
    std::vector<Drop> drops;
    add_drops(sight.position, sight.field.stack(), false, drops);
    Position swapped = sight.position;
    if (swapped.held() && swapped.held() != swapped.piece().type && swapped.hold() && !swapped.ending()) {
        add_drops(swapped, sight.field.stack(), true, drops);
    }
    return drops;
}

}  // namespace tetris::paint
