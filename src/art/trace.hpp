#pragma once

#include "game/lesson.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// A lesson in which a person builds a script's picture: it deals the script's pieces, and outlines where each one
/// lands. Throws `Error` for a mural, a well, or a script that is empty or far too long.
Lesson tracing_lesson(const Artwork& artwork);

}  // namespace tetris
