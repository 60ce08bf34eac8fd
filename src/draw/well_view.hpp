#pragma once

#include <functional>

#include "art/well.hpp"
#include "core/grid_geometry.hpp"
#include "draw/canvas.hpp"

namespace tetris {

/// Where a well lies on the screen, in pixels.
struct Camera {
    double left = 0;  ///< Of its first column.
    double floor = 0;
    double cell = 1;

    /// The one that puts these cells in the middle of `area`, as large as fits.
    static Camera fitting(Bounds cells, Rect area);
    /// On the way to another, from 0 to 1.
    [[nodiscard]] Camera towards(const Camera& other, double part) const;
};

/// A moment in the playing of a well.
struct WellMoment {
    double position = 0;  ///< The pieces that have landed, and a part of the next.
    /// The seconds since an entry landed, which are negative before that. Empty for a well that stands still.
    std::function<double(int)> age_of;
    double closed = 0;  ///< At 1 the walls, the margins and the outlines have faded, and only the picture is left.
    bool flashes = true;
};

/// A well with its stack, and the coming pieces in flight, each above its own place.
class WellView {
public:
    explicit WellView(const Artwork& artwork);

    /// Fills `area`.
    void draw(Canvas& canvas, Rect area, const Camera& camera, Color backdrop, const WellMoment& moment) const;

    [[nodiscard]] const Well& well() const { return well_; }
    /// All that the stack ever covers, and a little of the walls and the floor.
    [[nodiscard]] Bounds whole() const { return whole_; }
    /// The cells that the finished picture covers.
    [[nodiscard]] Bounds picture() const { return picture_; }

private:
    class Sketch;

    Panel panel_;
    Well well_;
    Bounds whole_;
    Bounds picture_;
};

}  // namespace tetris
