#pragma once

#include <string>
#include <vector>

#include "art/recipe.hpp"

namespace tetris {

/// A JSON object with one recipe a line.
std::string format_recipes(const std::vector<Recipe>& recipes);

}  // namespace tetris
