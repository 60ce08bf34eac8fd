#pragma once

#include <algorithm>

#include "tetris/core/point.hpp"

namespace tetris {

/// In pixels. On screen, unlike on a field, y runs down.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] int right() const { return x + w; }
    [[nodiscard]] int bottom() const { return y + h; }
    [[nodiscard]] Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] bool contains(Point at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
    [[nodiscard]] Rect inset(int across, int down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    [[nodiscard]] Rect inset(int margin) const { return inset(margin, margin); }
    [[nodiscard]] Rect centred(int width, int height) const {
        return {x + (w - width) / 2, y + (h - height) / 2, width, height};
    }
    /// Pressed into `limit`: the part that they share, or else an empty one at its nearest edge.
    [[nodiscard]] Rect within(Rect limit) const {
        const auto across = [limit](int at) { return std::clamp(at, limit.x, limit.right()); };
        const auto down = [limit](int at) { return std::clamp(at, limit.y, limit.bottom()); };
        return {across(x), down(y), across(right()) - across(x), down(bottom()) - down(y)};
    }

    // Each of these cuts a strip off one side, and returns it.
    Rect cut_top(int size) {
        y += size;
        h -= size;
        return {x, y - size, w, size};
    }
    Rect cut_bottom(int size) {
        h -= size;
        return {x, bottom(), w, size};
    }
    Rect cut_left(int size) {
        x += size;
        w -= size;
        return {x - size, y, size, h};
    }
    Rect cut_right(int size) {
        w -= size;
        return {right(), y, size, h};
    }
};

}  // namespace tetris
