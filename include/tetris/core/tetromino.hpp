#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tetris/core/point.hpp"

namespace tetris {

/// Numbered as in art files.
enum class Tetromino : std::uint8_t { I = 1, L, J, T, O, S, Z };

inline constexpr std::array all_tetrominoes{Tetromino::I, Tetromino::L, Tetromino::J, Tetromino::T,
                                            Tetromino::O, Tetromino::S, Tetromino::Z};

/// One value for each tetromino.
template <class T>
struct PerTetromino {
    std::array<T, all_tetrominoes.size()> values{};

    constexpr T& operator[](Tetromino type) { return values[static_cast<std::size_t>(type) - 1]; }
    constexpr const T& operator[](Tetromino type) const { return values[static_cast<std::size_t>(type) - 1]; }
    bool operator==(const PerTetromino&) const = default;
};

constexpr int number_of(Tetromino type) { return static_cast<int>(type); }
/// 'I', 'L' and so on.
constexpr char letter_of(Tetromino type) { return std::string_view("ILJTOSZ")[number_of(type) - 1]; }

using Cells = std::array<Point, 4>;

/// A tetromino somewhere on a field. A `RotationSystem` says which cells it covers.
struct Piece {
    Tetromino type = Tetromino::I;
    int direction = 0;  ///< Clockwise quarter turns since it appeared, 0 to 3.
    Point pivot;

    [[nodiscard]] constexpr Piece moved(int right, int up) const { return {type, direction, pivot + Point{right, up}}; }
    [[nodiscard]] constexpr Piece turned(int quarters) const { return {type, (direction + quarters) % 4, pivot}; }
    bool operator==(const Piece&) const = default;
};

}  // namespace tetris
