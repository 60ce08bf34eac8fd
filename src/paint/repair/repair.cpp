#include "paint/repair/repair.hpp"

#include <algorithm>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "paint/repair/faults.hpp"

namespace tetris::paint {
namespace {

/// Whether the edit mends a fault, or at least adds none.
bool brings_no_fault(const Picture& picture, const Edit& edit, const PaintOptions& options) {
    const auto count = [&](const Picture& tried) {
        return std::ranges::count_if(find_faults(tried, options),
                                     [](Fault fault) { return fault.kind != Fault::Kind::odd_count; });
    };
    Picture after = picture;
    after[edit.at] = edit.color;
    return cell_count(after) > 0 && count(after) <= count(picture);
}

std::vector<Edit> all_toggles(const Picture& picture) {
    std::vector<Edit> edits;
    for (int y = stack_height(picture) - 1; y >= 0; --y) {
        for (int x = picture.width() - 1; x >= 0; --x) {
            std::ranges::copy(toggles_at(picture, {x, y}), std::back_inserter(edits));
        }
    }
    return edits;
}

/// Chooses the cell to take out of a full row: one that already looks like the backdrop, or else the one at the fainter
/// side of the picture. That side is the same for all rows, so the edge stays straight.
Edit gap_for_full_row(const Picture& picture, int y) {
    constexpr float barely_visible = 0.02F;  // A distance in Oklab.
    const auto contrast = [&](Point at) {
        return difference(picture[at].value_or(default_art_background), default_art_background);
    };
    for (int x = picture.width() - 1; x >= 0; --x) {
        if (contrast({x, y}) < barely_visible) return {{x, y}};
    }
    const int right = picture.width() - 1;
    float left_over_right = 0;
    for (int row = 0; row < picture.height(); ++row) left_over_right += contrast({0, row}) - contrast({right, row});
    return {{left_over_right < 0 ? 0 : right, y}};
}

std::vector<Edit> ways_to_mend(const Picture& picture, const Fault& fault, const PaintOptions& options) {
    if (fault.kind == Fault::Kind::odd_count) return all_toggles(picture);
    if (fault.kind == Fault::Kind::full_row) return {gap_for_full_row(picture, fault.y)};
    std::vector<Edit> edits;
    const Palette palette = options.palette.value_or(Palette{});
    for (int x = 0; x < picture.width(); ++x) {
        const Point at{x, fault.y};
        if (fault.kind == Fault::Kind::empty_row) {
            for (const auto& [color, count] : histogram_of(picture)) edits.push_back({at, color});
        } else if (fault.kind == Fault::Kind::lone_o && picture[at] == palette[Tetromino::O]) {
            // The cell that ends a run of odd length.
            if (color_at(picture, at + Point{1, 0}) == picture[at]) {
                ++x;
                continue;
            }
            for (const Color color : palette.values) {
                if (color != picture[at]) edits.push_back({at, color});
            }
        }
    }
    return edits;
}

Repair::Reason reason_for(Fault::Kind kind) {
    if (kind == Fault::Kind::full_row) return Repair::Reason::full_row;
    return kind == Fault::Kind::empty_row ? Repair::Reason::empty_row : Repair::Reason::lone_o;
}

}  // namespace

void repair_faults(RepairedPicture& repaired, const PaintOptions& options) {
    const Picture& picture = repaired.picture();
    for (auto faults = find_faults(picture, options); !faults.empty(); faults = find_faults(picture, options)) {
        if (std::ranges::find(faults, Fault::Kind::too_many_colors, &Fault::kind) != faults.end()) {
            repaired.merge_colors();
            continue;
        }
        const Fault fault = faults.front();
        std::vector<Edit> edits = ways_to_mend(picture, fault, options);
        std::ranges::stable_sort(edits, {}, [&](const Edit& edit) { return visibility(picture, edit); });
        const auto harmless =
            std::ranges::find_if(edits, [&](const Edit& edit) { return brings_no_fault(picture, edit, options); });
        const Edit edit = harmless != edits.end() ? *harmless : edits.front();
        if (fault.kind == Fault::Kind::odd_count) {
            repaired.even_out(edit);
        } else {
            repaired.apply(edit, reason_for(fault.kind));
        }
    }
}

}  // namespace tetris::paint
