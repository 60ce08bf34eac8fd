#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "core/contest_shapes.hpp"
#include "paint/search/bits.hpp"

namespace tetris::paint {

/// One of the 19 ways that a piece can face. Its place is the bit of the lower left corner of its bounding box.
struct Shape {
    Tetromino type = Tetromino::I;
    int direction = 0;
    Point pivot;                   ///< Where its pivot lies, from its place.
    std::array<int, 4> offsets{};  ///< The bit of each of its cells, from its place.
    Bits cells = 0;                ///< Its cells, when it is at place 0.
    Bits underside = 0;            ///< The lowest cell of each of its columns.
    Bits places = 0;               ///< The places at which it lies wholly inside the window.
};

constexpr Shape make_shape(Tetromino type, int direction) {
    const Cells cells = contest_shapes[type][direction];
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(cells, {}, &Point::y);
    Shape shape{.type = type, .direction = direction, .pivot = {-left.x, -bottom.y}};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        shape.offsets[i] = (cells[i].y - bottom.y) * row_bits + cells[i].x - left.x;
        shape.cells |= Bits{1} << shape.offsets[i];
    }
    shape.underside = shape.cells & ~above(shape.cells);
    const Bits places_in_a_row = whole_row >> (right.x - left.x);
    // Multiplying by a column repeats a row in every row.
    shape.places = first_column * places_in_a_row & rows_below(window_rows - (top.y - bottom.y));
    return shape;
}

inline constexpr std::array<Shape, 19> shapes = [] {
    std::array<Shape, 19> all{};
    std::size_t count = 0;
    for (const Tetromino type : all_tetrominoes) {
        for (int direction = 0; direction < distinct_directions[type]; ++direction) {
            all[count++] = make_shape(type, direction);
        }
    }
    return all;
}();

/// Calls `visit(constant)` for all shapes with no loop. `constant()` gives the shape at compile time, which an argument
/// cannot, so that each shift is a constant.
template <class Visitor>
[[gnu::always_inline]] inline void for_each_shape(const Visitor& visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit([]() -> const Shape& { return shapes[Index]; }), ...);
    }(std::make_index_sequence<shapes.size()>());
}

/// The places where all four cells of the shape are in `room`.
constexpr Bits places_within(const Shape& shape, Bits room) {
    const auto& [a, b, c, d] = shape.offsets;
    return room >> a & room >> b & room >> c & room >> d & shape.places;
}

/// The places where some cell of the shape is in `cells`.
constexpr Bits places_touching(const Shape& shape, Bits cells) {
    const auto& [a, b, c, d] = shape.offsets;
    return cells >> a | cells >> b | cells >> c | cells >> d;
}

/// Where a hard drop can end: all in `room`, which must be open to the sky, and with some cell `supported`.
constexpr Bits landing_places(const Shape& shape, Bits room, Bits supported) {
    return places_within(shape, room) & places_touching(shape, supported);
}

/// The places where the whole underside of the shape is in `cells`.
constexpr Bits places_lying_on(const Shape& shape, Bits cells) {
    const auto under = [&](int offset) { return bit_at(shape.underside, offset) != 0 ? cells >> offset : ~Bits{0}; };
    const auto& [a, b, c, d] = shape.offsets;
    return under(a) & under(b) & under(c) & under(d);
}

/// The cells that the shape covers from any of the places.
constexpr Bits covered_from(const Shape& shape, Bits places) {
    const auto& [a, b, c, d] = shape.offsets;
    return places << a | places << b | places << c | places << d;
}

}  // namespace tetris::paint
