#pragma once

#include <string>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris {

struct Dot {
    Point at;
    Tetromino type = Tetromino::I;
};

/// A way to leave just two cells on an empty field.
struct Recipe {
    Dot first;                   ///< On the floor.
    Dot second;                  ///< To its right, or in the row above.
    bool is_possible = true;     ///< False if there is proof that no script leaves the dots.
    std::vector<Entry> entries;  ///< Empty if there is no way, or none was found.

    /// "xs_5294" for x 5 piece 2 and x 9 piece 4 in one row; "xs_52_94" for the same in two rows.
    [[nodiscard]] std::string key() const;
    /// In the default palette.
    [[nodiscard]] Picture picture() const;
};

}  // namespace tetris
