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

/// A change to a game that no button makes. All but an attack are for practice.
struct Edit {
    enum class Kind : std::uint8_t { undo, redo, arrange, gravity_on, gravity_off, attack };

    Kind kind = Kind::undo;
    std::optional<Arrangement> arrangement;
    int rows = 0;  ///< The rows of garbage, if it is an attack.

    bool operator==(const Edit&) const = default;
};

}  // namespace tetris
