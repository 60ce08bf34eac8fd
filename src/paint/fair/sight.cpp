#include "paint/fair/sight.hpp"

#include <algorithm>

#include "art/steering.hpp"
#include "game/placements.hpp"

namespace tetris::paint {
namespace {

void add_drops(const Position& position, const Stack& art_stack, bool holds_first, std::vector<Drop>& drops) {
    const Tetromino type = position.piece().type;
    std::vector<Piece> landings;
    for_each_hard_drop(position.rules(), position.field().stack(), position.piece(),
                       [&](const Piece& landed) { landings.push_back(landed); });
    for_each_move(type, [&](Move move) {
        const std::optional<Cells> cells = landing_of(art_stack, move);
        if (!cells) return;
        const auto same = std::ranges::find_if(landings, [&](const Piece& landed) {
            return std::ranges::is_permutation(position.rules().rotation->cells(landed), *cells);
        });
        if (same != landings.end()) drops.push_back({move, *same, holds_first});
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
