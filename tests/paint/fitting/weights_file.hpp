#pragma once

#include <span>
#include <string>

#include "paint/search/weights.hpp"

namespace tetris::fitting {

/// As C++, for weights.cpp to include.
void write_weights(const std::string& path, const paint::Weights& weights, std::span<const paint::Lanes> network);

/// Takes each of the three lists that still has the right length. Returns whether the network's was among them.
bool read_weights(const std::string& path, paint::Weights& weights, std::span<paint::Lanes> network);

}  // namespace tetris::fitting
