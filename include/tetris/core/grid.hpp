#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

#include "tetris/core/point.hpp"

namespace tetris {

/// A rectangle of values. Row 0 is the lowest, as on a field.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, value) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool contains(Point at) const { return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_; }

    T& operator[](Point at) { return values_[index(at)]; }
    const T& operator[](Point at) const { return values_[index(at)]; }
    [[nodiscard]] std::span<T> row(int y) { return std::span(values_).subspan(index({0, y}), width_); }
    [[nodiscard]] std::span<const T> row(int y) const { return std::span(values_).subspan(index({0, y}), width_); }

    [[nodiscard]] auto begin() { return values_.begin(); }
    [[nodiscard]] auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// Calls `visit(point, value)` for every place, lowest row first.
    template <class Visitor>
    void for_each(const Visitor& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) visit(Point{x, y}, (*this)[{x, y}]);
        }
    }

    /// The part whose lower left is `corner`. What lies outside this grid comes out as `T{}`.
    [[nodiscard]] Grid part(Point corner, int width, int height) const {
        Grid result(width, height);
        result.for_each([&](Point at, const T&) {
            if (contains(corner + at)) result[at] = (*this)[corner + at];
        });
        return result;
    }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(Point at) const {
        assert(contains(at));
        return static_cast<std::size_t>(at.y) * width_ + at.x;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

}  // namespace tetris
