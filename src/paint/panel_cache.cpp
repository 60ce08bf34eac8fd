#include "paint/panel_cache.hpp"

#include <algorithm>

namespace tetris::paint {
namespace {

bool is_allowed(const Script& script, const PaintOptions& options) {
    if (options.palette && script.palette != *options.palette) return false;
    return options.free_colors ||
           std::ranges::none_of(script.entries, [](const Entry& entry) { return entry.color.has_value(); });
}

}  // namespace

void PanelCache::store(Picture part, std::vector<Panel> panels, Effort effort) {
    const std::scoped_lock lock(mutex_);
    painted_.push_front({std::move(part), std::move(panels), effort});
    if (painted_.size() > capacity) painted_.pop_back();
}

std::optional<std::vector<Panel>> PanelCache::find(const Picture& part, const PaintOptions& options) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(painted_, [&](const Painted& painted) {
        return painted.effort >= options.effort && painted.part == part &&
               std::ranges::all_of(painted.panels,
                                   [&](const Panel& panel) { return is_allowed(panel.script, options); });
    });
    if (found == painted_.end()) return std::nullopt;
    painted_.splice(painted_.begin(), painted_, found);
    return found->panels;
}

}  // namespace tetris::paint
