#pragma once

#include <string>
#include <vector>

#include "paint/recipes.hpp"

namespace tetris {

/// A JSON object with one recipe a line.
std::string format_recipes(const std::vector<paint::Recipe>& recipes);

}  // namespace tetris
