#include "ui/editor/toolbox.hpp"

#include <algorithm>
#include <utility>

#include "art/figures.hpp"
#include "paint/mural.hpp"

namespace tetris::ui {

void Toolbox::choose(Tool tool) {
    if (tool != Tool::select && tool != Tool::hand) selection_.put_down();
    tool_ = tool;
}

void Toolbox::choose_color(std::size_t index) {
    if (index >= drawing_.palette().size()) return;
    color_ = index;
    if (tool_ != Tool::fill && !draws_figure(tool_)) choose(Tool::pencil);
}

std::size_t Toolbox::color_index() const { return std::min(color_, drawing_.palette().size() - 1); }

void Toolbox::begin_stroke(Point cell, Grip grip) {
    Tool tool = tool_;
    if (grip.erases && !draws_figure(tool)) tool = Tool::eraser;
    if (grip.alt) tool = Tool::picker;
    stroke_ = {.tool = tool, .start = cell, .end = cell};
    if (!grip.erases && tool != Tool::eraser) stroke_->ink = static_cast<std::uint32_t>(color_index());
    stroke_->moves_selection = tool == Tool::select && selection_.contains(cell);
    if (!stroke_->moves_selection && tool != Tool::hand && tool != Tool::picker) selection_.put_down();

    if (grip.shift && (tool == Tool::pencil || tool == Tool::eraser)) stroke_->end = last_drawn_.value_or(cell);
    if (tool != Tool::fill) return;
    for (const Point from : with_mirror_images({cell})) drawing_.flood(from, stroke_->ink);
}

void Toolbox::stroke_to(Point cell, Grip grip) {
    if (!stroke_) begin_stroke(cell, grip);
    const Tool tool = stroke_->tool;
    if (tool == Tool::pencil || tool == Tool::eraser) {
        drawing_.draw(with_mirror_images(line_cells(stroke_->end, cell)), stroke_->ink);
        last_drawn_ = cell;
    } else if (draws_figure(tool)) {
        draw_figure(cell, grip.shift);
    } else if (tool == Tool::select) {
        drag_selection(cell);
    } else if (tool == Tool::picker && drawing_.contains(cell) && drawing_.ink_at(cell)) {
        color_ = *drawing_.ink_at(cell);
        if (tool_ == Tool::picker || tool_ == Tool::eraser) choose(Tool::pencil);
    }
    stroke_->end = cell;
}

void Toolbox::set_shift(bool shift) {
    if (stroke_ && draws_figure(stroke_->tool)) draw_figure(stroke_->end, shift);
}

void Toolbox::draw_figure(Point to, bool regular) {
    const Tool tool = stroke_->tool;
    const Point from = stroke_->start;
    drawing_.rewind_step();
    if (tool == Tool::line) {
        last_drawn_ = regular ? straightened(from, to) : to;
        drawing_.draw(with_mirror_images(line_cells(from, *last_drawn_)), stroke_->ink);
        return;
    }
    const Figure figure = tool == Tool::ellipse || tool == Tool::filled_ellipse ? Figure::ellipse : Figure::rectangle;
    const bool filled = tool == Tool::filled_rectangle || tool == Tool::filled_ellipse;
    const Bounds box = box_between(from, regular ? squared(from, to) : to);
    drawing_.draw(with_mirror_images(figure_cells(figure, box, filled, drawing_.size())), stroke_->ink);
}

void Toolbox::drag_selection(Point to) {
    // A click that goes nowhere only puts the old selection down.
    if (to == stroke_->end) return;
    if (stroke_->moves_selection) {
        selection_.move_by({to.x - stroke_->end.x, to.y - stroke_->end.y});
    } else {
        selection_.select(box_between(stroke_->start, to));
    }
}

std::vector<Point> Toolbox::with_mirror_images(std::vector<Point> cells) const {
    const Point far = drawing_.size() + Point{-1, -1};
    for (std::size_t i = mirrors_left_right ? cells.size() : 0; i-- > 0;) {
        cells.push_back({far.x - cells[i].x, cells[i].y});
    }
    for (std::size_t i = mirrors_top_bottom ? cells.size() : 0; i-- > 0;) {
        cells.push_back({cells[i].x, far.y - cells[i].y});
    }
    return cells;
}

void Toolbox::end_stroke() {
    stroke_.reset();
    // A selection's step lasts until it is put down.
    if (!selection_.box()) drawing_.begin_step();
}

void Toolbox::cancel_stroke() {
    if (!stroke_) return;
    drawing_.rewind_step();
    selection_.put_down();
    stroke_->tool = Tool::hand;
}

void Toolbox::finish() {
    if (stroke_) stroke_->tool = Tool::hand;
    selection_.put_down();
}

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
        drawing_.resize(Drawing::wide_kind(size, drawing_.is_mural()), size);
    }
    box_ = Bounds{{std::clamp(centre.x - picture.width() / 2, 0, size.x - picture.width()),
                   std::clamp(centre.y - picture.height() / 2, 0, size.y - picture.height())},
                  picture.width(),
                  picture.height()};
    floating_ = {drawing_.inks_for(picture), drawing_.cells()};
    drawing_.set_cells(merged());
}

}  // namespace tetris::ui
