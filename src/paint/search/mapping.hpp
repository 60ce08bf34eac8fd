#pragma once

#include <vector>

#include "paint/search/weights.hpp"

namespace tetris::paint {

/// The colour, numbered from 1, that each piece carries.
using Mapping = PerTetromino<std::uint8_t>;

/// Up to `count` ways to share the seven pieces among the target's colours, the most promising first.
std::vector<Mapping> promising_mappings(const Target& target, const Weights& weights, std::size_t count);

/// The target with each cell's pieces set by its colour.
Target with_mapping(Target target, const Mapping& mapping);

}  // namespace tetris::paint
