#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "tetris/game/rules.hpp"

namespace tetris::bot {

/// The few rows that a perfect clear is to fill, as one number, since its search tries millions of them.
struct LowField {
    static constexpr int width = 10;
    static constexpr int most_rows = 6;

    std::uint64_t cells = 0;  ///< Bit 10y + x.
    int rows = 0;             ///< Those that are still to be cleared. No piece may stay above them.

    /// The stack's lowest `rows`, less any that are full. Empty if it is higher than that, or of another width.
    static std::optional<LowField> of(const Stack& stack, int rows);
    static Cells cells_in(std::uint64_t piece);

    [[nodiscard]] int empty_cells() const { return width * rows - std::popcount(cells); }
    /// With the piece's cells filled, and the rows that they complete cleared.
    [[nodiscard]] LowField with(std::uint64_t piece) const;
    /// False if a wall from floor to top shuts off a number of cells that pieces cannot add up to.
    [[nodiscard]] bool has_whole_parts() const;
    /// Empty cells with a block just above them.
    [[nodiscard]] int covered_cells() const { return std::popcount(cells >> width & ~cells); }
    /// The cells of each place where the piece can come to rest, by side steps, soft drops and quarter turns.
    [[nodiscard]] std::vector<std::uint64_t> landings(const Rules& rules, Tetromino type) const;
};

}  // namespace tetris::bot
