#include "ui/studio/source_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "art/figures.hpp"

namespace tetris::ui {
namespace {

/// The corners last, so that on a tiny box they are the ones that lie on top.
constexpr std::array<Point, 8> crop_handles{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// The usual sign for what is transparent.
void draw_chequers(Frame& frame, Rect area, Color color) {
    const int side = frame.px(12);
    for (int y = 0; y * side < area.h; ++y) {
        for (int x = y % 2; x * side < area.w; x += 2) {
            frame.fill(Rect{area.x + x * side, area.y + y * side, side, side}.within(area), color);
        }
    }
}

/// The first and last pixel along one axis, after the edge that `handle` holds has moved by `shift`.
std::pair<int, int> pulled(int first, int length, int handle, int shift, int size) {
    const int last = first + length - 1;
    return {handle < 0 ? std::clamp(first + shift, 0, last) : first,
            handle > 0 ? std::clamp(last + shift, first, size - 1) : last};
}

}  // namespace

void SourceView::draw(Frame& frame, Rect box, const std::shared_ptr<const Image>& image, std::optional<Bounds> crop) {
    const Theme& theme = frame.theme();
    if (std::exchange(image_, image) != image) view_.emplace(*image_);
    crop_ = crop.value_or(whole());
    const Rect inside = box.inset(frame.px(12));
    place_ = view_->place_within(inside);
    // Between light and dark, so that black and white art both show through their transparent parts.
    frame.rounded(box, mix(theme.background, theme.text, 28), 10);
    draw_chequers(frame, place_, mix(theme.background, theme.text, 36));
    view_->draw_within(frame.canvas(), inside);
    add_hotspot(frame, box, std::nullopt);
    draw_crop(frame);
}

void SourceView::draw_crop(Frame& frame) {
    const Theme& theme = frame.theme();
    const Rect kept = rect_of(drag_ && drag_->has_moved ? dragged_crop() : crop_);
    Rect rest = place_;
    for (const Rect outside : {rest.cut_left(kept.x - place_.x), rest.cut_right(place_.right() - kept.right()),
                               rest.cut_top(kept.y - place_.y), rest.cut_bottom(place_.bottom() - kept.bottom())}) {
        frame.fill(outside, theme.background, 70);
    }
    frame.outline(kept, theme.accent, frame.px(crop_ == whole() ? 1 : 2));
    for (const Point handle : crop_handles) {
        const Rect spot{kept.x + (1 + handle.x) * kept.w / 2, kept.y + (1 - handle.y) * kept.h / 2, 0, 0};
        const Rect reach = spot.inset(-frame.target(18) / 2);
        frame.fill(spot.inset(-frame.px(5)), theme.background);
        frame.fill(spot.inset(-frame.px(4)), frame.hovers(reach) ? theme.text : theme.accent);
        add_hotspot(frame, reach, handle);
    }
}

void SourceView::add_hotspot(Frame& frame, Rect rect, std::optional<Point> handle) {
    const int slip = frame.px(frame.is_touched() ? 10 : 4);  // A hand moves this far in a click.
    frame.add({.rect = rect, .on_drag = [this, handle, slip](const Pointer& pointer) {
                   if (!drag_) drag_ = {.from = pointer.at, .handle = handle};
                   drag_->to = pointer.at;
                   const int moved =
                       std::max(std::abs(drag_->to.x - drag_->from.x), std::abs(drag_->to.y - drag_->from.y));
                   drag_->has_moved = drag_->has_moved || moved > slip;
               }});
}

SourceView::Gesture SourceView::end_drag() {
    Gesture gesture;
    if (drag_ && drag_->has_moved) {
        gesture.crop = dragged_crop();
    } else if (drag_ && place_.contains(drag_->from)) {
        gesture.click = pixel_at(drag_->from);
    }
    drag_.reset();
    return gesture;
}

Point SourceView::pixel_at(Point on_screen) const {
    return {std::clamp((on_screen.x - place_.x) * image_->width() / place_.w, 0, image_->width() - 1),
            std::clamp((place_.bottom() - 1 - on_screen.y) * image_->height() / place_.h, 0, image_->height() - 1)};
}

Rect SourceView::rect_of(Bounds part) const {
    const auto across = [this](int pixels) { return place_.x + pixels * place_.w / image_->width(); };
    const auto up = [this](int pixels) { return place_.bottom() - pixels * place_.h / image_->height(); };
    const Point corner{across(part.corner.x), up(part.corner.y + part.height)};
    return Rect{corner.x, corner.y, across(part.corner.x + part.width) - corner.x, up(part.corner.y) - corner.y}.within(
        place_);
}

Bounds SourceView::dragged_crop() const {
    const auto& [from, to, handle, has_moved] = *drag_;
    const Point size{image_->width(), image_->height()};
    const Point shift{static_cast<int>(std::lround(1.0 * (to.x - from.x) * size.x / place_.w)),
                      static_cast<int>(std::lround(1.0 * (from.y - to.y) * size.y / place_.h))};
    if (handle) {
        const auto [left, right] = pulled(crop_.corner.x, crop_.width, handle->x, shift.x, size.x);
        const auto [bottom, top] = pulled(crop_.corner.y, crop_.height, handle->y, shift.y, size.y);
        return box_between({left, bottom}, {right, top});
    }
    // A box around the whole image has nowhere to move to.
    if (crop_ == whole() || !rect_of(crop_).contains(from)) return box_between(pixel_at(from), pixel_at(to));
    return {{std::max(0, std::min(crop_.corner.x + shift.x, size.x - crop_.width)),
             std::max(0, std::min(crop_.corner.y + shift.y, size.y - crop_.height))},
            crop_.width,
            crop_.height};
}

}  // namespace tetris::ui
