
#include <algorithm>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/color_spaces.hpp"
#include "core/grid_geometry.hpp"
#include "paint/field_limits.hpp"
#include "paint/repair/faults.hpp"
#include "paint/repair/repair.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {

float visibility(const Picture& picture, const Edit& edit) {
    // These were found by trial on the test pictures.
    constexpr float for_any_change = 0.3F;
    constexpr float for_lone_cell = 2;
    constexpr float for_each_unlike_side = 0.25F;
    const std::optional<Color> before = picture[edit.at];
    // A cell that stands alone is a detail, such as an eye: making or losing one shows most.
    float alone = 1;
    for (const std::optional<Color>& state : {before, edit.color}) {
        const auto alike =
            std::ranges::count_if(sides, [&](Point side) { return color_at(picture, edit.at + side) == state; });
        alone += alike == 0 ? for_lone_cell : 0;
        if (state == edit.color) alone += for_each_unlike_side * static_cast<float>(4 - alike);
    }
    const float change =
        difference(before.value_or(default_art_background), edit.color.value_or(default_art_background));
    return (for_any_change + change) * alone;
}

std::vector<Edit> toggles_at(const Picture& picture, Point at) {
    if (picture[at]) return {{at, std::nullopt}};
    std::vector<Edit> edits;
    for (const Point side : sides) {
        const std::optional<Color> color = color_at(picture, at + side);
        if (color && std::ranges::find(edits, color, &Edit::color) == edits.end()) edits.push_back({at, color});
    }
    return edits;
}
namespace {

/// A field is wider than a narrow image, and a repair may add a cell beside it.
std::string cell_text(int row, int column, int columns) {
    if (column < 1)
        return tr_n("row {1}, {0} cell left of the image", "row {1}, {0} cells left of the image", 1 - column, row);
    if (column > columns)
        return tr_n("row {1}, {0} cell right of the image", "row {1}, {0} cells right of the image", column - columns,
                    row);
    return tr("row {0}, column {1}", row, column);
}

std::string reason_text(const Repair& repair) {
    using enum Repair::Reason;
    if (repair.reason == full_row) return tr("a full row would clear");
    if (repair.reason == empty_row) return tr("an empty row cannot lie under a filled one");
    if (repair.reason == lone_o) return tr("an O leaves cells only in pairs");
    if (repair.reason == odd_count) return tr("the count of cells was odd");
    if (repair.reason == no_room) return tr("pieces need room to move above the picture");
    return repair.is_of_a_cell() ? tr("no way was found to paint it as it was") : tr("no way was found to paint it");
}

}  // namespace

std::string describe(const Repair& repair, const SourcePlace& place) {
    using enum Repair::Change;
    const int row = place.row(repair.at.y);
    const std::string cell = cell_text(row, place.column(repair.at.x), place.image_size.x);
    switch (repair.change) {
        case added_cell: return tr("{0}: added a cell, because {1}", cell, reason_text(repair));
        case removed_cell: return tr("{0}: removed a cell, because {1}", cell, reason_text(repair));
        case recolored_cell: return tr("{0}: recoloured a cell, because {1}", cell, reason_text(repair));
        case removed_row: return tr("row {0}: removed the row, because {1}", row, reason_text(repair));
        case merged_colors: break;
    }
    return tr("merged {0} colours into the six that a field holds, which changed {1} of {2} cells", repair.colors,
              repair.cells_changed, repair.cells);
}

RepairedPicture::RepairedPicture(Picture picture) : picture_(std::move(picture)) {
    for (int y = 0; y < picture_.height(); ++y) first_rows_.push_back(y);
}

void RepairedPicture::apply(const Edit& edit, Repair::Reason reason) {
    Repair::Change change = picture_[edit.at] ? Repair::Change::recolored_cell : Repair::Change::added_cell;
    if (!edit.color) change = Repair::Change::removed_cell;
    picture_[edit.at] = edit.color;
    repairs_.push_back({change, reason, first_place(edit.at)});
    before_evening_.reset();
}

void RepairedPicture::even_out(const Edit& edit) {
    const Edit before{edit.at, picture_[edit.at]};
    apply(edit, Repair::Reason::odd_count);
    before_evening_ = before;
}

void RepairedPicture::undo_evening() {
    if (!before_evening_) return;
    picture_[before_evening_->at] = before_evening_->color;
    repairs_.pop_back();
    before_evening_.reset();
}

void RepairedPicture::remove_row(int y, Repair::Reason reason) {
    const Point row = first_place({0, y});
    std::erase_if(repairs_, [row](const Repair& repair) { return repair.is_of_a_cell() && repair.at.y == row.y; });
    repairs_.push_back({Repair::Change::removed_row, reason, row});
    before_evening_.reset();

    first_rows_.erase(first_rows_.begin() + y);
    for (; y + 1 < picture_.height(); ++y) std::ranges::copy(picture_.row(y + 1), picture_.row(y).begin());
    picture_ = picture_.part({}, picture_.width(), picture_.height() - 1);
}

void RepairedPicture::merge_colors() {
    const Picture merged = with_fewer_colors(picture_, field_colors);
    int changed = 0;
    picture_.for_each([&](Point at, const std::optional<Color>& cell) { changed += cell != merged[at] ? 1 : 0; });
    repairs_.push_back({.change = Repair::Change::merged_colors,
                        .reason = Repair::Reason::too_many_colors,
                        .colors = static_cast<int>(histogram_of(picture_).size()),
                        .cells_changed = changed,
                        .cells = cell_count(picture_)});
    picture_ = merged;
    before_evening_.reset();
}

bool RepairedPicture::was_edited(Point at) const {
    return std::ranges::any_of(
        repairs_, [&](const Repair& repair) { return repair.is_of_a_cell() && repair.at == first_place(at); });
}

}  // namespace tetris::paint
