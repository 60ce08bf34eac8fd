#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/frame.hpp"
#include "game/game.hpp"
#include "game/high_scores.hpp"
#include "game/stats.hpp"

// The numbers that are shown of a game, while it is played and when it is over.

namespace tetris {

/// How often a running clock is redrawn: its last digit still seems to race, at a fraction of the cost of every frame.
inline constexpr Milliseconds clock_interval{93};

struct GameFigure {
    std::string caption;
    std::string value;
    std::optional<bool> is_good;  ///< It is coloured if it is either.
};

/// What the mode is played for. The figure that it ranks by comes first.
std::vector<GameFigure> main_figures(const Match& match);
/// Pieces a second, keys a piece and finesse faults.
std::vector<GameFigure> pace_figures(int pieces, Milliseconds time, int keys, int finesse_faults);
std::vector<GameFigure> pace_figures(const Game& game);
/// Those, and the chains that are running.
std::vector<GameFigure> skill_figures(const Game& game);
/// Each split so far: how far ahead of the best game's it was, or with none of those, just its time or score.
std::vector<GameFigure> split_figures(const Match& match, std::span<const Split> best);

/// A time or a score, as the mode ranks.
std::string merit_text(const Setup& setup, std::int64_t merit);

/// A line each, with the value on the right, cut from the top of `column`.
void draw_figure_rows(Frame& frame, Rect& column, std::span<const GameFigure> figures, int size);

}  // namespace tetris
