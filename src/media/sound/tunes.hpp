#pragma once

#include <vector>

#include "media/sound/synth.hpp"

namespace tetris {

/// Our arrangement of the folk tune Korobeiniki, and a tune of our own.
enum class Tune : std::uint8_t { korobeiniki, lanterns };

/// They repeat for ever.
std::vector<Singer> singers_of(Tune tune);

}  // namespace tetris
