#pragma once

#include <optional>

#include "core/contest_shapes.hpp"
#include "game/input.hpp"
#include "tetris/game/rules.hpp"

namespace tetris {

/// Calls `visit(landed)` for each place that `start` reaches by clockwise turns, then side steps, then a hard drop.
template <class Visitor>
void for_each_hard_drop(const Rules& rules, const Stack& stack, const Piece& start, const Visitor& visit) {
    const RotationSystem& rotation = *rules.rotation;
    if (!rotation.fits(stack, start)) return;
    Piece facing = start;
    // In every rotation system, turns past the distinct ones only repeat a shape.
    for (int turns = 0; turns < distinct_directions[start.type]; ++turns) {
        if (turns > 0) {
            const std::optional<Turned> turned = rotation.turn(stack, facing, Turn::clockwise);
            if (!turned) return;
            facing = turned->piece;
        }
        for (Piece piece = facing; rotation.fits(stack, piece); piece = piece.moved(-1, 0)) {
            visit(rotation.dropped(stack, piece));
        }
        for (Piece piece = facing.moved(1, 0); rotation.fits(stack, piece); piece = piece.moved(1, 0)) {
            visit(rotation.dropped(stack, piece));
        }
    }
}

/// Where one tap of a side key, the soft drop or a turn key takes a piece. Empty if it does nothing.
inline std::optional<Turned> after_press(const Rules& rules, const Stack& stack, const Piece& piece, Button button) {
    const auto moved = [&](int right, int up) {
        const Piece there = piece.moved(right, up);
        return rules.rotation->fits(stack, there) ? std::optional(Turned{there}) : std::nullopt;
    };
    if (button == Button::left || button == Button::right) return moved(button == Button::left ? -1 : 1, 0);
    if (button == Button::soft_drop) return moved(0, -1);
    if (button == Button::turn) return rules.rotation->turn(stack, piece, Turn::clockwise);
    if (button == Button::turn_back && rules.turns_back)
        return rules.rotation->turn(stack, piece, Turn::counter_clockwise);
    if (button == Button::half_turn && rules.turns_back) return rules.rotation->turn(stack, piece, Turn::half);
    return std::nullopt;
}

/// How seigot/tetris steers: it turns clockwise to `direction` and then slides to `x`, each as far as it can. Returns
/// the number of turns.
inline int turn_and_slide(const Stack& stack, Piece& piece, int direction, int x) {
    constexpr int max_turns = 4;
    constexpr int max_side_steps = 5;
    const auto move_to = [&](const Piece& next) {
        const bool fits = contest_rotation().fits(stack, next);
        if (fits) piece = next;
        return fits;
    };
    int turns = 0;
    while (turns < max_turns && piece.direction != direction && move_to(piece.turned(1))) ++turns;
    for (int steps = 0; steps < max_side_steps && piece.pivot.x != x; ++steps) {
        if (!move_to(piece.moved(x < piece.pivot.x ? -1 : 1, 0))) break;
    }
    return turns;
}

/// Where a new piece starts: one that appears above the field steps into view if it can.
inline Piece entering(const Rules& rules, const Stack& stack, Tetromino type) {
    const Piece piece = rules.spawn(type);
    const bool steps_down =
        rules.hidden_rows > 0 && rules.rotation->fits(stack, piece) && rules.rotation->fits(stack, piece.moved(0, -1));
    return steps_down ? piece.moved(0, -1) : piece;
}

}  // namespace tetris
