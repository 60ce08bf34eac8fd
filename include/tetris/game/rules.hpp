#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include "tetris/core/rotation_system.hpp"

namespace tetris {

using Milliseconds = std::chrono::milliseconds;
/// Timers run finer than input, because a frame at 60 Hz and the fastest gravity are no whole milliseconds.
using Microseconds = std::chrono::microseconds;

/// Points for a lock, indexed by the rows that it clears, before the level multiplies them.
struct ScoreTable {
    using ByRows = std::array<int, 5>;

    ByRows plain{};
    ByRows mini_spin{};
    ByRows full_spin{};
    ByRows perfect_clear{};  ///< Added when the field is left empty.
    int back_to_back_perfect_four = 0;
    int combo = 0;
    int soft_drop_row = 0;
    int hard_drop_row = 0;
    int wipe = 0;
    bool spins_and_chains = false;  ///< Whether T-spins, back-to-back and combos count at all.
};

enum class Dealing : std::uint8_t {
    bag,      ///< All seven in a random order, again and again.
    cycle,    ///< 1 to 7, repeating.
    uniform,  ///< Each piece drawn anew.
    hate,     ///< The piece whose best placement is worst.
};

enum class TopOut : std::uint8_t {
    piece_above_field,  ///< The game ends when a piece cannot appear, or locks wholly above the field.
    cell_above_field,   ///< As that, but one cell above the field is enough.
    wipe,               ///< The field goes back to its start and play goes on.
};

/// A run ends at the first limit that it reaches.
struct Limits {
    std::optional<int> pieces;
    std::optional<int> lines;
    std::optional<std::chrono::seconds> time;
};

/// Everything that makes one kind of game differ from another.
struct Rules {
    int width = 10;
    int visible_rows = 20;
    int hidden_rows = 20;
    int obstacle_rows = 0;
    int obstacle_percent = 0;

    const RotationSystem* rotation = &srs_rotation();
    bool turns_back = true;  ///< Allows counter-clockwise and half turns.
    bool hold = true;
    Dealing dealing = Dealing::bag;
    int preview = 5;

    int lines_per_level = 10;                   ///< 0 stays on level 1.
    std::optional<Microseconds> drop_interval;  ///< Without it, gravity rises with the level.
    std::optional<Microseconds> side_step;      ///< Overrides the player's repeat delay and rate.
    Microseconds lock_delay = Milliseconds(500);
    int lock_resets = 15;
    std::optional<int> failed_falls_to_lock;  ///< Takes the place of the lock delay.

    ScoreTable score;
    TopOut top_out = TopOut::piece_above_field;
    Limits limits;

    int first_level = 1;       ///< It lasts until the lines have earned a higher one.
    int speed_up_percent = 0;  ///< What each level takes off a `drop_interval`.
    int dig_rows = 0;          ///< Garbage rows to race through. The game ends with the last.

    [[nodiscard]] Playfield empty_field() const { return {width, visible_rows + hidden_rows}; }
    /// Where a piece appears: above the field if there are hidden rows, or else in its top rows.
    [[nodiscard]] Piece spawn(Tetromino type) const;
    /// The time that a piece takes to fall one row.
    [[nodiscard]] Microseconds gravity(int level) const;
};

inline constexpr int max_contest_level = 4;

Rules modern_rules();
Rules classic_rules();
/// Levels 0 to 4 of seigot/tetris. Art plays on the same field. Throws `Error` for any other level.
Rules contest_rules(int level);

}  // namespace tetris
