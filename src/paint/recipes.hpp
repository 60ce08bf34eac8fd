#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tetris/art/picture.hpp"

namespace tetris::paint {

struct Dot {
    Point at;
    Tetromino type = Tetromino::I;
};

/// A way to leave just two cells on an empty field.
struct Recipe {
    Dot first;                   ///< On the floor.
    Dot second;                  ///< To its right, or in the row above.
    std::vector<Entry> entries;  ///< Empty if there is no way, or none was found.

    /// "xs_5294" for x 5 piece 2 and x 9 piece 4 in one row; "xs_52_94" for the same in two rows.
    [[nodiscard]] std::string key() const;
    /// In the default palette.
    [[nodiscard]] Picture picture() const;
    /// False if it has a lone O cell, or if counting shows that some scaffold could never clear.
    [[nodiscard]] bool is_possible() const;
};

/// All 7,105 pairs of dots, with no entries yet.
std::vector<Recipe> blank_recipes();

/// Fills in the entries. Of two recipes that mirror each other only one is searched for.
void solve_recipes(std::vector<Recipe>& recipes, const std::function<void(double)>& on_progress = {});

}  // namespace tetris::paint
