#pragma once

namespace tetris {

/// On a field, x counts from the left wall and y from the floor.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Point&) const = default;
};

}  // namespace tetris
