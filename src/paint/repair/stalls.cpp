#include "paint/repair/stalls.hpp"

#include <fmt/core.h>

#include "art/measure.hpp"
#include "paint/repair/faults.hpp"
#include "paint/repair/repair.hpp"
#include "paint/solver.hpp"

namespace tetris::paint {
namespace {

struct Change {
    float visibility = 0;
    std::vector<Edit> edits;
};

/// One cell recoloured, or two added or removed so that the count stays even; the least visible first.
std::vector<Change> small_changes(const Picture& picture, int low, int high) {
    std::vector<Change> recolourings;
    std::vector<Edit> toggles;
    const Histogram colors = histogram_of(picture);
    for (int y = low; y < high; ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            std::ranges::copy(toggles_at(picture, {x, y}), std::back_inserter(toggles));
            for (const auto& [color, count] : colors) {
                const Edit edit{{x, y}, color};
                if (picture[edit.at] && picture[edit.at] != color) {
                    recolourings.push_back({visibility(picture, edit), {edit}});
                }
            }
        }
    }
    std::vector<Change> pairs;
    for (auto first = toggles.begin(); first != toggles.end(); ++first) {
        for (auto second = toggles.begin(); second != first; ++second) {
            if (first->at == second->at) continue;
            pairs.push_back({visibility(picture, *first) + visibility(picture, *second), {*first, *second}});
        }
    }
    std::vector<Change> changes;
    for (std::vector<Change>* kind : {&recolourings, &pairs}) {
        constexpr std::size_t most_of_a_kind = 100;
        std::ranges::stable_sort(*kind, {}, &Change::visibility);
        std::copy_n(kind->begin(), std::min(kind->size(), most_of_a_kind), std::back_inserter(changes));
    }
    return changes;
}

bool try_small_changes(Picture& picture, int y, const PaintOptions& options, std::vector<std::string>& report) {
    const int high = std::min(y + 2, stack_height(picture));
    for (const Change& change : small_changes(picture, std::max(0, y - 1), high)) {
        Picture changed = picture;
        std::vector<std::string> lines;
        lines.reserve(change.edits.size());
        for (const Edit& edit : change.edits) {
            lines.push_back(make(changed, edit) + ", because no way was found to paint it as it was");
        }
        if (stack_height(changed) < high || !find_faults(changed, options).empty()) continue;
        if (!can_paint_rows(changed, options, std::max(0, y - 2), high)) continue;
        picture = std::move(changed);
        std::ranges::copy(lines, std::back_inserter(report));
        return true;
    }
    return false;
}

}  // namespace

void ease_stall(Picture& picture, int y, bool give_up, const PaintOptions& options, std::vector<std::string>& report) {
    const int height = stack_height(picture);
    if (blocks_way_in(picture, y)) {
        std::ranges::fill(picture.row(height - 1), std::nullopt);
        report.push_back(row_name(picture, height - 1) +
                         ": removed the row, because pieces need room to move above the picture");
        return;
    }
    if (!give_up && try_small_changes(picture, y, options, report)) return;

    report.push_back(row_name(picture, y) + ": removed the row, because no way was found to paint it");
    for (; y + 1 < height; ++y) std::ranges::copy(picture.row(y + 1), picture.row(y).begin());
    std::ranges::fill(picture.row(height - 1), std::nullopt);
}

}  // namespace tetris::paint
