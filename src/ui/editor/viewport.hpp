#pragma once

#include <optional>

#include "core/grid_geometry.hpp"
#include "draw/rect.hpp"

namespace tetris::ui {

/// Which part of a drawing shows where on the screen. Until it is zoomed or moved, it shows all of it.
class Viewport {
public:
    /// Call before each use. A drawing of a new size is shown whole again.
    void arrange(Rect area, Point drawing_size);

    void fit() { scale_.reset(); }
    /// What is at the pixel `about` stays there. It goes no further out than shows the whole.
    void zoom(int steps, Point about);
    /// Drags the drawing by so many pixels.
    void pan(Point pixels);
    /// Pans as little as brings the cell into sight.
    void reveal(Point cell);

    [[nodiscard]] Rect area() const { return area_; }
    /// Pixels to a cell: a whole number, unless that would leave a large drawing too small.
    [[nodiscard]] double scale() const { return scale_.value_or(fitting_scale()); }
    /// It may lie outside the drawing.
    [[nodiscard]] Point cell_at(Point pixel) const;
    /// It may reach outside the area.
    [[nodiscard]] Rect rect_of(Bounds cells) const;
    /// The part of `rect` that lies in the area.
    [[nodiscard]] Rect clipped(Rect rect) const;
    [[nodiscard]] Bounds cells_in_sight() const;

private:
    [[nodiscard]] double fitting_scale() const;
    /// The pixel at the drawing's lower left corner.
    [[nodiscard]] Point origin() const;
    void look_from(Point origin, double scale);

    Rect area_;
    Point size_{1, 1};
    std::optional<double> scale_;
    double centre_x_ = 0;  ///< The place in the drawing that is in the middle of the area, if there is a scale.
    double centre_y_ = 0;
};

}  // namespace tetris::ui
