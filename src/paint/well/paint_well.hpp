#pragma once

#include <cstdint>

#include "tetris/paint/paint.hpp"

namespace tetris::paint {

/// The search falls back on the construction where it finds nothing. Tests ask for the construction alone, to show that
/// it can.
enum class WellMethod : std::uint8_t { search, construction_only };

/// Paints the picture exactly, empty edges included, in one well, and proves the script by playing it. Of the options,
/// only `colors` and `on_progress` count. Throws `Error` for an empty picture, or one over `max_well_picture_side`.
Painting paint_well(const Picture& picture, const PaintOptions& options = {}, WellMethod method = WellMethod::search);

}  // namespace tetris::paint
