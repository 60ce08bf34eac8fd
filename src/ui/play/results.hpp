#pragma once

#include <span>

#include "game/series.hpp"
#include "io/game_archive.hpp"
#include "ui/widgets/card.hpp"

namespace tetris::ui {

/// How a game went, led by the figure that its mode ranks by.
Card results_card(const Series& series, const GameArchive::Filed& filed, std::span<const Split> best_splits);

}  // namespace tetris::ui
