
#include <algorithm>
#include <stdexcept>

#include "art/layout.hpp"
#include "paint/mural.hpp"
#include "paint/repair/faults.hpp"
#include "paint/solver.hpp"

namespace tetris::paint {
namespace {

struct Placement {
    int shift;
    Props props;
};

/// The left wall comes first, because a mural with all its panels there can be read by every version.
std::vector<Placement> placements_for(int width) {
    const int spare = art_field_width - width;
    const int middle = (spare + 1) / 2;
    return {{0, Props::few}, {middle, Props::pillars}, {middle, Props::few}, {middle - 1, Props::pillars}};
}

/// Once a search has stalled, another placement is a better use of the time than a wide beam.
Round narrowed(Round round) {
    constexpr Round narrow{.entrants = 2, .width = 12};
    return {std::min(round.entrants, narrow.entrants), std::min(round.width, narrow.width)};
}

}  // namespace

Round round_for_panels(const PaintOptions& options, std::size_t panels) {
    if (options.effort == Effort::best) return {.entrants = 8, .width = 200};
    // The panels share one width, to bound the time. Beams narrower than `narrowest` stall too often to save any.
    constexpr std::size_t shared_width = 96;
    constexpr int narrowest = 8;
    const int widest = options.effort == Effort::fast ? 24 : 48;
    const int width = std::clamp(static_cast<int>(shared_width / panels), narrowest, widest);
    return {options.free_colors ? 1U : 2U, width};
}

std::optional<Panel> exact_panel(const Picture& part, const PaintOptions& options, Round round) {
    std::vector<Picture> tried;
    for (const auto [shift, props] : placements_for(part.width())) {
        Picture field = with_hidden_props(part, shift, props);
        if (std::ranges::count(tried, field) > 0 || !find_faults(field, options).empty()) continue;
        if (std::optional<Script> script = solve_briefly(field, options, round)) {
            return Panel{*std::move(script), {}, part.width(), part.height(), shift};
        }
        tried.push_back(std::move(field));
        round = narrowed(round);
    }
    return std::nullopt;
}

std::vector<Panel> exact_panels(const Picture& part, const PaintOptions& options, Round round) {
    if (cell_count(part) == 0) return {};
    if (std::optional<Panel> panel = exact_panel(part, options, round)) return {*std::move(panel)};
    if (part.width() == 1 && part.height() == 1) throw std::logic_error("no way was found to paint a single cell");

    round = narrowed(round);
    // A narrow part can keep clear of the walls, and a low one has fewer rows that float.
    const Point cut = part.width() > art_field_width / 2 || part.height() == 1 ? Point{part.width() / 2, 0}
                                                                               : Point{0, part.height() / 2};
    std::vector<Panel> panels = exact_panels(
        part.part({}, cut.x > 0 ? cut.x : part.width(), cut.y > 0 ? cut.y : part.height()), options, round);
    for (Panel& panel : exact_panels(part.part(cut, part.width() - cut.x, part.height() - cut.y), options, round)) {
        panel.corner = panel.corner + cut;
        panels.push_back(std::move(panel));
    }
    return panels;
}

}  // namespace tetris::paint
