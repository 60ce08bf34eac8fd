#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "tetris/core/playfield.hpp"
#include "tetris/core/tetromino.hpp"

namespace tetris {

/// The value is the number of clockwise quarter turns.
enum class Turn : std::uint8_t { clockwise = 1, half = 2, counter_clockwise = 3 };

struct Turned {
    Piece piece;
    int kick = 0;  ///< Which shift made it fit; 0 is none.
};

/// The shapes of the pieces, and the shifts ("kicks") that a blocked turn may try.
struct RotationSystem {
    using Shapes = PerTetromino<std::array<Cells, 4>>;
    using KickTable = std::span<const Point> (*)(const Piece&, Turn);

    Shapes shapes;  ///< Offsets from the pivot, by direction.
    KickTable kicks = nullptr;

    [[nodiscard]] constexpr Cells cells(const Piece& piece) const {
        Cells result = shapes[piece.type][piece.direction];
        for (Point& cell : result) cell = cell + piece.pivot;
        return result;
    }
    [[nodiscard]] bool fits(const Stack& stack, const Piece& piece) const { return stack.fits(cells(piece)); }
    [[nodiscard]] Piece dropped(const Stack& stack, const Piece& piece) const {
        return piece.moved(0, -stack.drop_distance(cells(piece)));
    }
    /// Empty if the turn is refused.
    [[nodiscard]] std::optional<Turned> turn(const Stack& stack, const Piece& piece, Turn turn) const;
};

/// The Super Rotation System of modern games.
const RotationSystem& srs_rotation();
/// The same shapes with no kicks.
const RotationSystem& classic_rotation();
/// The pieces of art files and of the contest: other pivots, and no kicks.
const RotationSystem& contest_rotation();

enum class Spin : std::uint8_t { none, mini, full };

/// What an SRS piece counts as if it locks straight after this turn.
Spin spin_after(const Stack& stack, const Turned& turned);

}  // namespace tetris
