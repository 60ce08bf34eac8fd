#include "paint/mural.hpp"

#include <algorithm>
#include <atomic>
#include <limits>

#include "art/layout.hpp"
#include "core/parallel.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace {

/// The colour of the nearest cell, since a cell is cheapest to paint along with its neighbours.
Color color_near(const Picture& picture, Point at) {
    std::pair<int, Color> best{std::numeric_limits<int>::max(), {}};
    picture.for_each([&](Point cell, const std::optional<Color>& color) {
        const int distance = (cell.x - at.x) * (cell.x - at.x) + (cell.y - at.y) * (cell.y - at.y);
        if (color) best = std::min(best, {distance, *color});
    });
    return best.second;
}

}  // namespace

std::vector<Bounds> panel_grid(int width, int height, int most_rows) {
    const int rows = divide_up(height, most_rows);
    const int columns = divide_up(width, panel_width);
    if (std::int64_t{rows} * columns > max_mural_panels || std::max(width, height) > max_mural_side) {
        throw Error(tr("a mural of {0} by {1} cells is over the limit of {2} panels and {3} cells a side", width,
                       height, max_mural_panels, max_mural_side));
    }
    // An even height gives a full panel an even count.
    const int panel_height = 2 * divide_up(height, 2 * rows);
    std::vector<Bounds> panels;
    for (int y = 0; y < height; y += panel_height) {
        // The columns are shared evenly: in a sliver every cell would be alone at the wall, where few pieces can paint.
        for (int column = 0; column < columns; ++column) {
            const int x = column * width / columns;
            panels.push_back({{x, y}, (column + 1) * width / columns - x, std::min(panel_height, height - y)});
        }
    }
    return panels;
}

Picture with_hidden_props(const Picture& part, int shift, Props props) {
    const int height = stack_height(part);
    Picture field = part.part({-shift, 0}, art_field_width, height + 1);
    std::vector<int> beside;
    if (shift + part.width() < art_field_width) beside.push_back(shift + part.width());
    if (shift > 0) beside.push_back(shift - 1);

    const auto add = [&](Point at) {
        if (field[at] || cells_in_row(field, at.y) == art_field_width - 1) return false;
        field[at] = color_near(part, {at.x - shift, at.y});
        return true;
    };
    for (int y = 0; y < height; ++y) {
        for (const int x : beside) {
            if (props == Props::pillars || cells_in_row(field, y) == 0) add({x, y});
        }
    }
    if (cell_count(field) % 2 == 0) return field;

    for (int y = 0; y < height; ++y) {
        if (add({beside.front(), y})) return field;
    }
    // Over the panel any column is hidden. The easiest has a cell to stand on, and is near the middle, so those come
    // last.
    int x = beside.front();
    if (height == part.height()) {
        for (const int column : {0, 9, 1, 8, 2, 7, 3, 6, 4, 5}) {
            if (field[{column, height - 1}]) x = column;
        }
    }
    add({x, height});
    return field;
}

std::vector<std::string> paint_each_panel(std::size_t count, const PaintOptions& options,
                                          const std::function<void(std::size_t, const PaintOptions&)>& paint_one) {
    std::vector<std::string> refusals(count);
    std::atomic<std::size_t> finished = 0;
    PaintOptions panel_options = options;
    panel_options.on_progress = [&](double /*of_the_panel*/) {
        if (options.on_progress) options.on_progress(static_cast<double>(finished) / static_cast<double>(count));
    };
    parallel_for(options.threads, count, [&](std::size_t i) {
        try {
            paint_one(i, panel_options);
        } catch (const Error& error) {
            refusals[i] = error.what();
        }
        ++finished;
    });
    return refusals;
}

std::vector<KnownPart> parts_of(const Artwork& mural) {
    std::vector<KnownPart> parts;
    const Picture whole = finished_picture(mural);
    for (const auto& [corner, width, height] : panel_grid(whole.width(), whole.height())) {
        Picture part = whole.part(corner, width, height);
        Artwork within;
        for (const Panel& panel : mural.panels) {
            const Point place{panel.corner.x - corner.x, panel.corner.y - corner.y};
            if (part.contains(place) && part.contains(place + Point{panel.width - 1, panel.height - 1})) {
                within.panels.emplace_back(panel).corner = place;
            }
        }
        // A mural from elsewhere may be cut along other lines.
        if (!within.panels.empty() && finished_picture(within).part({}, width, height) == part) {
            parts.push_back({std::move(part), std::move(within.panels)});
        }
    }
    return parts;
}

}  // namespace tetris::paint
