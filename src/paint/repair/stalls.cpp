#include <algorithm>

#include "art/layout.hpp"
#include "paint/repair/faults.hpp"
#include "paint/repair/repair.hpp"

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
        // Each one costs a search, and those further down the list would show too much.
        constexpr std::size_t most_of_a_kind = 100;
        std::ranges::stable_sort(*kind, {}, &Change::visibility);
        std::copy_n(kind->begin(), std::min(kind->size(), most_of_a_kind), std::back_inserter(changes));
    }
    return changes;
}

bool try_small_changes(RepairedPicture& repaired, int y, const PaintOptions& options, NodeBudget& budget) {
    const int high = std::min(y + 2, stack_height(repaired.picture()));
    for (const Change& change : small_changes(repaired.picture(), std::max(0, y - 1), high)) {
        if (budget.is_spent()) break;
        // A second edit to a cell would mostly undo the first.
        if (std::ranges::any_of(change.edits, [&](const Edit& edit) { return repaired.was_edited(edit.at); })) continue;
        Picture changed = repaired.picture();
        for (const Edit& edit : change.edits) changed[edit.at] = edit.color;
        if (stack_height(changed) < high || !find_faults(changed, options).empty()) continue;
        if (!can_paint_rows(changed, options, std::max(0, y - 2), high, budget)) continue;
        for (const Edit& edit : change.edits) repaired.apply(edit, Repair::Reason::no_way);
        return true;
    }
    return false;
}

}  // namespace

void ease_stall(RepairedPicture& repaired, int y, const PaintOptions& options, NodeBudget& budget) {
    if (blocks_way_in(repaired.picture(), y)) {
        repaired.undo_evening();
        repaired.remove_row(stack_height(repaired.picture()) - 1, Repair::Reason::no_room);
    } else if (!try_small_changes(repaired, y, options, budget)) {
        repaired.undo_evening();
        repaired.remove_row(y, Repair::Reason::no_way);
    }
}

}  // namespace tetris::paint
