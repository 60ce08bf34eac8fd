#include "tetris/core/rotation_system.hpp"

#include "core/contest_shapes.hpp"

namespace tetris {
namespace {

/// SRS turns each piece inside a square box.
struct Boxed {
    int side;
    Point corner;  ///< The box's lower left, from the pivot.
    Cells cells;
};

constexpr RotationSystem::Shapes srs_shapes = [] {
    constexpr PerTetromino<Boxed> boxes{{{
        {4, {-1, -2}, {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}}},  // I
        {3, {-1, -1}, {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}},  // L
        {3, {-1, -1}, {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}},  // J
        {3, {-1, -1}, {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}},  // T
        {2, {0, 0}, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},    // O
        {3, {-1, -1}, {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}}},  // S
        {3, {-1, -1}, {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}},  // Z
    }}};
    RotationSystem::Shapes shapes;
    for (const Tetromino type : all_tetrominoes) {
        Boxed box = boxes[type];
        for (Cells& shape : shapes[type]) {
            for (std::size_t i = 0; i < shape.size(); ++i) {
                shape[i] = box.corner + box.cells[i];
                box.cells[i] = {box.cells[i].y, box.side - 1 - box.cells[i].x};
            }
        }
    }
    return shapes;
}();

/// Five shifts for each direction that a turn starts from.
using Kicks = std::array<std::array<Point, 5>, 4>;

constexpr Kicks clockwise_kicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr Kicks clockwise_i_kicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

/// Turning back tries the opposite shifts of the clockwise turn that it undoes.
constexpr Kicks undone(const Kicks& clockwise) {
    Kicks kicks{};
    for (std::size_t from = 0; from < kicks.size(); ++from) {
        kicks[from] = clockwise[(from + 3) % 4];
        for (Point& shift : kicks[from]) shift = {-shift.x, -shift.y};
    }
    return kicks;
}
constexpr Kicks back_kicks = undone(clockwise_kicks);
constexpr Kicks back_i_kicks = undone(clockwise_i_kicks);

/// SRS has no half turn. Ours gets off the floor and the walls, and has no fifth kick to upgrade a spin.
constexpr std::array<Point, 4> half_turn_kicks{{{0, 0}, {0, 1}, {1, 0}, {-1, 0}}};
constexpr std::array<Point, 1> in_place{};

std::span<const Point> no_kicks(const Piece& /*piece*/, Turn /*turn*/) { return in_place; }

std::span<const Point> srs_kicks(const Piece& piece, Turn turn) {
    if (turn == Turn::half) return half_turn_kicks;
    const bool long_piece = piece.type == Tetromino::I;
    if (turn == Turn::clockwise) return (long_piece ? clockwise_i_kicks : clockwise_kicks)[piece.direction];
    return (long_piece ? back_i_kicks : back_kicks)[piece.direction];
}

constexpr RotationSystem srs{srs_shapes, srs_kicks};
constexpr RotationSystem classic{srs_shapes, no_kicks};
constexpr RotationSystem contest{contest_shapes, no_kicks};

}  // namespace

std::optional<Turned> RotationSystem::turn(const Stack& stack, const Piece& piece, Turn turn) const {
    const Piece unshifted = piece.turned(static_cast<int>(turn));
    int kick = 0;
    for (const Point shift : kicks(piece, turn)) {
        const Piece tried = unshifted.moved(shift.x, shift.y);
        if (fits(stack, tried)) return Turned{tried, kick};
        ++kick;
    }
    return std::nullopt;
}

const RotationSystem& srs_rotation() { return srs; }
const RotationSystem& classic_rotation() { return classic; }
const RotationSystem& contest_rotation() { return contest; }

Spin spin_after(const Stack& stack, const Turned& turned) {
    const Piece& piece = turned.piece;
    if (piece.type != Tetromino::T) return Spin::none;

    // Clockwise from the upper left, so that a T in direction d points between corners d and d + 1.
    constexpr std::array<Point, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const auto filled = [&](int corner) {
        return stack.filled(piece.pivot + corners[(piece.direction + corner) % 4]) ? 1 : 0;
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3) return Spin::none;
    constexpr int last_kick = 4;
    return front == 2 || turned.kick == last_kick ? Spin::full : Spin::mini;
}

}  // namespace tetris
