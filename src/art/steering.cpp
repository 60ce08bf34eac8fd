#include "art/steering.hpp"

#include <algorithm>
#include <cmath>

namespace tetris {

Motion steer(const Stack& stack, const Piece& start, const Entry& entry) {
    constexpr int max_turns = 4;
    constexpr int max_side_steps = 5;
    const RotationSystem& rotation = contest_rotation();
    Motion motion{.start = start, .end = start};
    Piece& piece = motion.end;
    const auto move_to = [&](const Piece& next) {
        const bool fits = rotation.fits(stack, next);
        if (fits) piece = next;
        return fits;
    };

    while (motion.turns < max_turns && piece.direction != entry.direction && move_to(piece.turned(1))) ++motion.turns;
    for (int steps = 0; steps < max_side_steps && piece.pivot.x != entry.x; ++steps) {
        if (!move_to(piece.moved(entry.x < piece.pivot.x ? -1 : 1, 0))) break;
    }
    if (entry.is_hard_drop()) piece = rotation.dropped(stack, piece);
    motion.locks = entry.is_hard_drop() || !move_to(piece.moved(0, -1));
    return motion;
}

Piece piece_during(const Motion& motion, double progress) {
    // How much of `count` is done in the part of the step between `from` and `to`.
    const auto done = [progress](int count, double from, double to) {
        return static_cast<int>(std::lround(count * std::clamp((progress - from) / (to - from), 0.0, 1.0)));
    };
    return motion.start.turned(done(motion.turns, 0.0, 0.25))
        .moved(done(motion.end.pivot.x - motion.start.pivot.x, 0.25, 0.55),
               done(motion.end.pivot.y - motion.start.pivot.y, 0.55, 0.95));
}

}  // namespace tetris
