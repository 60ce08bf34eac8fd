#pragma once

#include <functional>
#include <vector>

#include "art/recipe.hpp"

namespace tetris::paint {

/// All 7,105 pairs of dots, with no entries yet.
std::vector<Recipe> blank_recipes();

/// Fills in the entries. Of two recipes that mirror each other only one is searched for.
void solve_recipes(std::vector<Recipe>& recipes, unsigned threads = 0,
                   const std::function<void(double)>& on_progress = {});

}  // namespace tetris::paint
