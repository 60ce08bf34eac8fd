#pragma once

#include <vector>

#include "bot/low_field.hpp"
#include "core/jobs.hpp"
#include "game/position.hpp"

// Finds ways to clear the whole field, with hold, soft drops and quarter turns.
namespace tetris::bot {

/// Four lines from an empty field. Each one more makes a search that fails several times longer.
inline constexpr int most_pieces_to_a_clear = 10;

struct ClearStep {
    Tetromino type = Tetromino::I;
    Cells cells;  ///< On the field as it is by then.
};

/// A way with the game's true pieces, in the fewest lines. It may use so many of those `coming` after the one in play.
/// Empty if there is none within `most_pieces_to_a_clear` and `LowField::most_rows`.
std::vector<ClearStep> find_perfect_clear(const Position& position, int coming, const ReportProgress& report);

/// How many of the queues can clear the field, by modern rules. Its empty cells must be a multiple of four.
std::size_t count_perfect_clears(const LowField& field, const std::vector<std::vector<Tetromino>>& queues,
                                 const ReportProgress& report);

}  // namespace tetris::bot
