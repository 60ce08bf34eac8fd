#pragma once

#include <vector>

#include "tetris/art/picture.hpp"

// The drawings in pictures/, which are compiled into the program.

namespace tetris {

struct BuiltInPicture {
    Picture cells;
    Color key_color;  ///< The first that its file lists.
};

/// The wide ones that stand behind a game, in the order that they come.
const std::vector<BuiltInPicture>& landscapes();
/// That of the opponent of a level, from 1 up.
const Picture& face_of_opponent(int level);

}  // namespace tetris
