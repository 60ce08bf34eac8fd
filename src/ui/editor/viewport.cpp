#include "ui/editor/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tetris::ui {
namespace {

int nearest(double value) { return static_cast<int>(std::lround(value)); }
int floor_of(double value) { return static_cast<int>(std::floor(value)); }
int ceiling_of(double value) { return static_cast<int>(std::ceil(value)); }

}  // namespace

void Viewport::arrange(Rect area, Point drawing_size) {
    area_ = {area.x, area.y, std::max(1, area.w), std::max(1, area.h)};
    if (std::exchange(size_, drawing_size) != drawing_size) fit();
}

double Viewport::fitting_scale() const {
    const double scale = std::min(1.0 * area_.w / size_.x, 1.0 * area_.h / size_.y);
    return scale < 3 ? scale : std::floor(scale);
}

Point Viewport::origin() const {
    const double x = scale_ ? centre_x_ : size_.x / 2.0;
    const double y = scale_ ? centre_y_ : size_.y / 2.0;
    return {area_.x + nearest(area_.w / 2.0 - x * scale()), area_.y + nearest(area_.h / 2.0 + y * scale())};
}

void Viewport::look_from(Point origin, double scale) {
    scale_ = scale;
    centre_x_ = std::clamp((area_.x + area_.w / 2.0 - origin.x) / scale, 0.0, 1.0 * size_.x);
    centre_y_ = std::clamp((origin.y - area_.y - area_.h / 2.0) / scale, 0.0, 1.0 * size_.y);
}

void Viewport::zoom(int steps, Point about) {
    const double old = scale();
    const double wanted = old * std::pow(1.4, steps);
    constexpr int fewest_cells_in_sight = 8;
    const double closest = std::floor(1.0 * std::min(area_.w, area_.h) / fewest_cells_in_sight);
    const double scale = std::min(closest, steps > 0 ? std::ceil(wanted) : std::floor(wanted));
    if (scale <= fitting_scale()) {
        fit();
        return;
    }
    const Point from = origin();
    look_from(about + Point{nearest((from.x - about.x) * scale / old), nearest((from.y - about.y) * scale / old)},
              scale);
}

void Viewport::pan(Point pixels) {
    if (pixels != Point{}) look_from(origin() + pixels, scale());
}

void Viewport::reveal(Point cell) {
    const Rect rect = rect_of({cell, 1, 1});
    pan({std::max(0, area_.x - rect.x) - std::max(0, rect.right() - area_.right()),
         std::max(0, area_.y - rect.y) - std::max(0, rect.bottom() - area_.bottom())});
}

Point Viewport::cell_at(Point pixel) const {
    const Point corner = origin();
    return {floor_of((pixel.x - corner.x) / scale()), floor_of((corner.y - 1 - pixel.y) / scale())};
}

Rect Viewport::rect_of(Bounds cells) const {
    const Point corner = origin();
    const double size = scale();
    const int left = corner.x + ceiling_of(cells.corner.x * size);
    const int top = corner.y - ceiling_of((cells.corner.y + cells.height) * size);
    return {left, top, corner.x + ceiling_of((cells.corner.x + cells.width) * size) - left,
            corner.y - ceiling_of(cells.corner.y * size) - top};
}

Rect Viewport::clipped(Rect rect) const {
    const int left = std::max(rect.x, area_.x);
    const int top = std::max(rect.y, area_.y);
    return {left, top, std::max(0, std::min(rect.right(), area_.right()) - left),
            std::max(0, std::min(rect.bottom(), area_.bottom()) - top)};
}

Bounds Viewport::cells_in_sight() const {
    const Point low = cell_at({area_.x, area_.bottom() - 1});
    const Point high = cell_at({area_.right() - 1, area_.y});
    const Point corner{std::max(0, low.x), std::max(0, low.y)};
    return {corner, std::min(size_.x, high.x + 1) - corner.x, std::min(size_.y, high.y + 1) - corner.y};
}

}  // namespace tetris::ui
