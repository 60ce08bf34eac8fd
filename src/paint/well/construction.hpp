#pragma once

#include "paint/well/layer.hpp"

namespace tetris::paint::well {

/// The columns at the right wall that the construction needs. In the target they hold nothing, but that the first may
/// have the only cell of a row.
inline constexpr int construction_margin = 5;

/// The next layer by a fixed construction, which never fails but takes three or four pieces a column. The well must be
/// an odd number of columns wide, with at least two before the margin.
TiledLayer constructed_layer(const Progress& progress);

}  // namespace tetris::paint::well
