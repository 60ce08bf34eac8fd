#pragma once

#include "core/jobs.hpp"
#include "game/lesson.hpp"
#include "game/route_search.hpp"

// Finds how to do a lesson: for its hints, for dealing only bags that suit an opener, and to prove that it can be done.
// It follows the outlines, and where there are none left it can only look for a perfect clear.

namespace tetris::bot {

/// If its piece is not the one in play, it begins with a hold.
struct LessonMove {
    Tetromino type = Tetromino::I;
    Cells cells{};
    Spin spin = Spin::none;
};

/// The moves from there to the goal; of a very long lesson, only the next hundred. Empty if it finds no way.
std::vector<LessonMove> solve_lesson(const LessonState& state, const Position& position, const ReportProgress& report);
/// The same from its start.
std::vector<LessonMove> solution_of(const Lesson& lesson, const ReportProgress& report);

/// The fewest presses that take the piece in play, from where it is now, to where a hard drop makes the move. A soft
/// drop among them goes all the way down. Empty if there are none.
std::optional<Route> route_for(const LessonMove& move, const Position& position);

/// A drill with a fresh queue that it can be done with, mirrored if need be. If fifty in a row cannot, it has the last.
/// Any other lesson stays as it is.
Lesson dealt_lesson(Lesson lesson, std::uint64_t seed, const ReportProgress& report);

}  // namespace tetris::bot
