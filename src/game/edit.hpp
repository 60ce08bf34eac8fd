#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tetris/game/rules.hpp"

namespace tetris {

/// A position as someone sets it up. Any full rows stay until the next piece locks, and earn nothing.
struct Arrangement {
    Playfield field;
    std::optional<Tetromino> held;
    /// The falling piece and those after it; then the dealer goes on. If it is empty, the pieces stay as they are.
    std::vector<Tetromino> queue;

    bool operator==(const Arrangement&) const = default;
};

/// What a controller of seigot/tetris answers with.
struct ControllerMove {
    int direction = 0;
    int x = 0;
    int rows = 0;  ///< How far the piece then falls. 0 drops it.
    bool holds = false;
    bool forces_reset = false;
    bool resets_all = false;  ///< Whether a reset also zeroes the score and the clock.

    bool operator==(const ControllerMove&) const = default;
};

/// A change to a game that no button makes. The first five are for practice.
struct Edit {
    enum class Kind : std::uint8_t { undo, redo, arrange, gravity_on, gravity_off, attack, resign, step };

    Kind kind = Kind::undo;
    std::optional<Arrangement> arrangement;
    int rows = 0;         ///< The rows of garbage, if it is an attack.
    ControllerMove move;  ///< If it is a step.

    bool operator==(const Edit&) const = default;
};

}  // namespace tetris
