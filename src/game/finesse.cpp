#include "game/finesse.hpp"

#include <algorithm>
#include <array>

#include "game/placements.hpp"

namespace tetris {
namespace {

constexpr std::array<KeyStroke, 6> finesse_strokes{{{Button::left, true},
                                                    {Button::right, true},
                                                    {Button::left},
                                                    {Button::right},
                                                    {Button::turn},
                                                    {Button::turn_back}}};

Piece after_stroke(const Rules& rules, const Stack& stack, Piece piece, KeyStroke stroke) {
    while (const std::optional<Turned> moved = after_press(rules, stack, piece, stroke.button)) {
        piece = moved->piece;
        if (!stroke.to_the_wall) break;
    }
    return piece;
}

bool is_under_overhang(const Stack& stack, const Cells& cells) {
    return std::ranges::any_of(cells, [&](Point cell) {
        while (cell.y < stack.height() && !stack.filled(cell)) ++cell.y;
        return cell.y < stack.height();
    });
}

}  // namespace

std::optional<std::vector<KeyStroke>> fewest_presses(const Rules& rules, const Piece& landing) {
    const Stack empty(rules.width, rules.visible_rows + rules.hidden_rows);
    const auto on_the_floor = [&](const Piece& piece) {
        return rules.rotation->cells(rules.rotation->dropped(empty, piece));
    };
    const Cells goal = on_the_floor(landing);

    struct Reached {
        Piece piece;
        std::vector<KeyStroke> strokes;
    };
    std::vector<Reached> reached{{entering(rules, empty, landing.type)}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Reached from = reached[next];
        if (std::ranges::is_permutation(on_the_floor(from.piece), goal)) return from.strokes;
        for (const KeyStroke stroke : finesse_strokes) {
            const Piece piece = after_stroke(rules, empty, from.piece, stroke);
            if (std::ranges::find(reached, piece, &Reached::piece) != reached.end()) continue;
            reached.push_back({piece, from.strokes});
            reached.back().strokes.push_back(stroke);
        }
    }
    return std::nullopt;
}

bool is_finesse_fault(const Rules& rules, const Stack& stack, const Piece& landing, Spin spin, int presses) {
    if (presses == 0 || spin != Spin::none || is_under_overhang(stack, rules.rotation->cells(landing))) return false;
    const std::optional<std::vector<KeyStroke>> fewest = fewest_presses(rules, landing);
    return fewest && presses > std::ssize(*fewest);
}

}  // namespace tetris
