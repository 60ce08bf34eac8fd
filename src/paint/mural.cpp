#include "paint/mural.hpp"

#include <algorithm>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {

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
        // Evenly, because in a sliver every cell would be alone at the wall, where few pieces can paint.
        for (int column = 0; column < columns; ++column) {
            const int x = column * width / columns;
            panels.push_back({{x, y}, (column + 1) * width / columns - x, std::min(panel_height, height - y)});
        }
    }
    return panels;
}

void seed_cache(PanelCache& cache, const Artwork& mural) {
    const Picture whole = finished_picture(mural);
    for (const auto& [corner, width, height] : panel_grid(whole.width(), whole.height())) {
        Picture part = whole.part(corner, width, height);
        Artwork within;
        for (Panel panel : mural.panels) {
            panel.corner = {panel.corner.x - corner.x, panel.corner.y - corner.y};
            if (part.contains(panel.corner) && part.contains(panel.corner + Point{panel.width - 1, panel.height - 1})) {
                within.panels.push_back(std::move(panel));
            }
        }
        // A mural from elsewhere may be cut along other lines.
        if (!within.panels.empty() && finished_picture(within).part({}, width, height) == part) {
            cache.store(std::move(part), std::move(within.panels), Effort::best);
        }
    }
}

}  // namespace tetris::paint
