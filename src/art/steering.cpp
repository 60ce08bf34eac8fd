#include "art/steering.hpp"

#include <algorithm>
#include <cmath>

#include "game/placements.hpp"

namespace tetris {

Motion steer(const Stack& stack, const Piece& start, const Entry& entry) {
    const RotationSystem& rotation = contest_rotation();
    Motion motion{.start = start, .end = start};
    Piece& piece = motion.end;
    motion.turns = turn_and_slide(stack, piece, entry.direction, entry.x);
    if (entry.is_hard_drop()) piece = rotation.dropped(stack, piece);
    motion.locks = !rotation.fits(stack, piece.moved(0, -1));
    if (!motion.locks) piece = piece.moved(0, -1);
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
