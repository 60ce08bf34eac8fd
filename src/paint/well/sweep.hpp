#pragma once

#include <cstdint>
#include <optional>

#include "paint/well/layer.hpp"

namespace tetris::paint::well {

struct SweepOptions {
    int beam_width = 0;
    PerTetromino<int> used;  ///< The pieces so far. Among tilings that paint alike, rarer pieces are preferred.
    std::uint64_t seed = 0;
};

struct SweepResult {
    std::optional<Tiling> drops;
    int work = 0;  ///< The states looked at: a measure of time that is the same on every machine.
};

/// Tiles a layer of up to 15 rows from left to right by a beam search, and paints as much of its top row as it can.
SweepResult sweep(const Layer& layer, const SweepOptions& options);

}  // namespace tetris::paint::well
