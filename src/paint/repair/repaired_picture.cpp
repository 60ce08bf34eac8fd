#include "paint/repair/repaired_picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "art/palette_reduction.hpp"
#include "paint/field_limits.hpp"
#include "paint/repair/faults.hpp"

namespace tetris::paint {

RepairedPicture::RepairedPicture(Picture picture) : picture_(std::move(picture)) {
    for (int y = 0; y < picture_.height(); ++y) row_numbers_.push_back(row_number(picture_, y));
}

void RepairedPicture::apply(const Edit& edit, std::string_view reason) {
    std::string_view verb = picture_[edit.at] ? "recoloured" : "added";
    if (!edit.color) verb = "removed";
    picture_[edit.at] = edit.color;
    const int row = row_numbers_[edit.at.y];
    notes_.push_back({fmt::format("row {}, column {}: {} a cell, because {}", row, edit.at.x + 1, verb, reason),
                      Point{edit.at.x, row}});
    before_evening_.reset();
}

void RepairedPicture::even_out(const Edit& edit) {
    const Edit before{edit.at, picture_[edit.at]};
    apply(edit, "the count of cells was odd");
    before_evening_ = before;
}

void RepairedPicture::undo_evening() {
    if (!before_evening_) return;
    picture_[before_evening_->at] = before_evening_->color;
    notes_.pop_back();
    before_evening_.reset();
}

void RepairedPicture::remove_row(int y, std::string_view reason) {
    const int row = row_numbers_[y];
    std::erase_if(notes_, [row](const Note& note) { return note.cell && note.cell->y == row; });
    notes_.push_back({fmt::format("row {}: removed the row, because {}", row, reason)});
    before_evening_.reset();

    row_numbers_.erase(row_numbers_.begin() + y);
    for (; y + 1 < picture_.height(); ++y) std::ranges::copy(picture_.row(y + 1), picture_.row(y).begin());
    picture_ = picture_.part({}, picture_.width(), picture_.height() - 1);
}

void RepairedPicture::merge_colors() {
    const Picture merged = with_fewer_colors(picture_, field_colors);
    int changed = 0;
    picture_.for_each([&](Point at, const std::optional<Color>& cell) { changed += cell != merged[at] ? 1 : 0; });
    notes_.push_back({fmt::format("merged {} colours into the six that a field holds, which changed {} of {} cells",
                                  histogram_of(picture_).size(), changed, cell_count(picture_))});
    picture_ = merged;
    before_evening_.reset();
}

bool RepairedPicture::was_edited(Point at) const {
    return std::ranges::count(notes_, Point{at.x, row_numbers_[at.y]}, &Note::cell) > 0;
}

std::vector<std::string> RepairedPicture::report() const {
    std::vector<std::string> lines(notes_.size());
    std::ranges::transform(notes_, lines.begin(), &Note::words);
    return lines;
}

}  // namespace tetris::paint
