#pragma once

#include <memory>
#include <optional>

#include "core/grid_geometry.hpp"
#include "draw/frame.hpp"
#include "draw/image_view.hpp"

namespace tetris::ui {

/// An image under a crop box. A drag moves the box, pulls one of its handles or draws a new one. A press that goes
/// nowhere is a click on the image.
class SourceView {
public:
    /// What the mouse did: one of these, or neither. Both are in the image's pixels.
    struct Gesture {
        std::optional<Point> click;
        std::optional<Bounds> crop;
    };

    void draw(Frame& frame, Rect box, const std::shared_ptr<const Image>& image, std::optional<Bounds> crop);
    Gesture end_drag();

private:
    struct Drag {
        Point from;  ///< On the screen.
        Point to;
        std::optional<Point> handle;  ///< For each axis: -1 holds the low edge, 1 the high one, and 0 neither.
        bool has_moved = false;
    };

    [[nodiscard]] Bounds whole() const { return {{}, image_->width(), image_->height()}; }
    [[nodiscard]] Point pixel_at(Point on_screen) const;
    [[nodiscard]] Rect rect_of(Bounds part) const;
    [[nodiscard]] Bounds dragged_crop() const;
    void draw_crop(Frame& frame);
    void add_hotspot(Frame& frame, Rect rect, std::optional<Point> handle);

    std::shared_ptr<const Image> image_;
    std::optional<ImageView> view_;  ///< Of `image_`.
    Rect place_;                     ///< Where it was last drawn.
    Bounds crop_;
    std::optional<Drag> drag_;
};

}  // namespace tetris::ui
