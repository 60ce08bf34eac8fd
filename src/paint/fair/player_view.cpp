#include "paint/fair/player_view.hpp"

#include "art/steering.hpp"
#include "game/route_search.hpp"

namespace tetris::paint {
namespace {

void add_drops(const Position& position, const Stack& art_stack, bool holds_first, std::vector<Drop>& drops) {
    // Near the top the order of steps and turns matters, and a kick can lift the piece over what is in its way.
    RouteSearch search(position.rules(), position.field().stack(), position.piece(), RouteSearch::Keys::taps);
    for_each_move(position.piece().type, [&](Move move) {
        const std::optional<Cells> cells = landing_of(art_stack, move);
        // A piece that locks wholly over the field ends the game.
        if (!cells || std::ranges::min(*cells, {}, &Point::y).y >= position.rules().visible_rows) return;
        if (const auto route = search.route_over(*cells))
            drops.push_back({move, *cells, holds_first, buttons_of(*route)});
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

std::vector<Drop> drops_in(const PlayerView& view) {
    std::vector<Drop> drops;
    add_drops(view.position, view.field.stack(), false, drops);
    Position swapped = view.position;
    if (swapped.held() && swapped.held() != swapped.piece().type && swapped.hold() && !swapped.ending()) {
        add_drops(swapped, view.field.stack(), true, drops);
    }
    return drops;
}

}  // namespace tetris::paint
