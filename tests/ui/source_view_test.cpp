#include "ui/studio/source_view.hpp"

#include <algorithm>
#include <vector>

#include "support.hpp"

using namespace tetris;
using namespace tetris::ui;

namespace {

/// Drags over an image of 50 by 50 pixels, which is shown four times as large. Places count from its middle.
SourceView::Gesture drag_over_source(std::optional<Bounds> crop, Point from, Point to) {
    constexpr Rect box{0, 0, 224, 224};
    Canvas canvas;
    canvas.begin({box.w, box.h});
    Fonts fonts;
    Frame frame(canvas, fonts, Theme({}), 1, {});
    SourceView view;
    view.draw(frame, box, std::make_shared<const Image>(50, 50), crop);
    const std::vector<Hotspot> spots = frame.take_hotspots();
    const auto on_top = std::find_if(spots.rbegin(), spots.rend(),
                                     [&](const Hotspot& spot) { return spot.rect.contains(box.centre() + from); });
    for (const Point at : {from, to}) on_top->on_drag({box.centre() + at});
    return view.end_drag();
}

constexpr Bounds middle_crop{{15, 15}, 20, 20};

}  // namespace

TEST_CASE("A drag draws a crop box, unless it starts inside one, which it moves") {
    CHECK(drag_over_source({}, {-40, -40}, {39, 39}).crop == middle_crop);
    CHECK(drag_over_source(middle_crop, {-80, 79}, {-200, 200}).crop == Bounds{{}, 6, 6});
    CHECK(drag_over_source(middle_crop, {}, {20, -8}).crop == Bounds{{20, 17}, 20, 20});
    CHECK(drag_over_source(middle_crop, {}, {900, 900}).crop == Bounds{{30, 0}, 20, 20});
}

TEST_CASE("Each of eight handles pulls its own edges, and never past the others") {
    for (const int x : {-1, 0, 1}) {
        for (const int y : {-1, 0, 1}) {
            if (x == 0 && y == 0) continue;
            CHECK(drag_over_source(middle_crop, {40 * x, -40 * y}, {60 * x, -60 * y}).crop ==
                  Bounds{{x < 0 ? 10 : 15, y < 0 ? 10 : 15}, 20 + 5 * x * x, 20 + 5 * y * y});
        }
    }
    CHECK(drag_over_source(middle_crop, {40, 0}, {-90, 0}).crop == Bounds{{15, 15}, 1, 20});
}

TEST_CASE("A press that only slips is a click on the image, even on a handle") {
    const SourceView::Gesture gesture = drag_over_source({}, {-99, -99}, {-97, -98});
    CHECK(gesture.click == Point{0, 49});
    CHECK_FALSE(gesture.crop);
    CHECK_FALSE(drag_over_source({}, {-105, 50}, {-105, 50}).click);
}
