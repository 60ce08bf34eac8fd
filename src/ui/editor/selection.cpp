#include "ui/editor/selection.hpp"

#include <algorithm>
#include <utility>

#include "paint/mural.hpp"

namespace tetris::ui {

void Selection::select(Bounds box) {
    put_down();
    const Point low{std::max(0, box.corner.x), std::max(0, box.corner.y)};
    const Point end{std::min(drawing_.size().x, box.corner.x + box.width),
                    std::min(drawing_.size().y, box.corner.y + box.height)};
    if (low.x < end.x && low.y < end.y) box_ = Bounds{low, end.x - low.x, end.y - low.y};
}

void Selection::put_down() {
    box_.reset();
    floating_.reset();
    drawing_.begin_step();
}

bool Selection::contains(Point cell) const {
    return box_ && cell.x >= box_->corner.x && cell.x < box_->corner.x + box_->width && cell.y >= box_->corner.y &&
           cell.y < box_->corner.y + box_->height;
}

Grid<Drawing::Ink> Selection::merged() const {
    Grid<Drawing::Ink> cells = floating_->beneath;
    floating_->cells.for_each([&](Point at, Drawing::Ink ink) {
        if (ink && cells.contains(box_->corner + at)) cells[box_->corner + at] = ink;
    });
    return cells;
}

bool Selection::lift() {
    if (!box_) return false;
    // Saving may have repaired the drawing since.
    if (floating_ && merged() == drawing_.cells()) return true;
    drawing_.begin_step();
    floating_ = {drawing_.cells().part(box_->corner, box_->width, box_->height), drawing_.cells()};
    drawing_.cells().for_each([this](Point at, Drawing::Ink) {
        if (contains(at)) floating_->beneath[at].reset();
    });
    return true;
}

void Selection::move_by(Point step) {
    if (!lift()) return;
    // Some of it stays in sight, to be taken hold of again.
    const Point moved = box_->corner + step;
    box_->corner = {std::clamp(moved.x, 1 - box_->width, drawing_.size().x - 1),
                    std::clamp(moved.y, 1 - box_->height, drawing_.size().y - 1)};
    drawing_.set_cells(merged());
}

void Selection::flip_left_right() {
    if (!lift()) return;
    for (int y = 0; y < box_->height; ++y) std::ranges::reverse(floating_->cells.row(y));
    drawing_.set_cells(merged());
}

void Selection::flip_top_bottom() {
    if (!lift()) return;
    for (int y = 0; y < box_->height / 2; ++y) {
        std::ranges::swap_ranges(floating_->cells.row(y), floating_->cells.row(box_->height - 1 - y));
    }
    drawing_.set_cells(merged());
}

void Selection::erase() {
    if (!lift()) return;
    drawing_.set_cells(std::move(floating_->beneath));
    put_down();
}

void Selection::copy() {
    if (lift()) copied_ = drawing_.colors_of(floating_->cells);
}

void Selection::paste(Point centre) {
    if (copied_) place(*copied_, centre);
}

void Selection::place(const Picture& picture, Point centre) {
    put_down();
    const Point size{std::max(drawing_.size().x, picture.width()), std::max(drawing_.size().y, picture.height())};
    if (size != drawing_.size()) {
        paint::panel_grid(size.x, size.y);  // Throws if it is too large.
        drawing_.resize(Drawing::Kind::mural, size);
    }
    box_ = Bounds{{std::clamp(centre.x - picture.width() / 2, 0, size.x - picture.width()),
                   std::clamp(centre.y - picture.height() / 2, 0, size.y - picture.height())},
                  picture.width(),
                  picture.height()};
    floating_ = {drawing_.inks_for(picture), drawing_.cells()};
    drawing_.set_cells(merged());
}

}  // namespace tetris::ui
