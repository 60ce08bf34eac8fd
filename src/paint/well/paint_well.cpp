#include "paint/well/paint_well.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "paint/well/construction.hpp"
#include "paint/well/layer_search.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace well {
namespace {

/// The colour of the cell nearest to a column in a row, if the row has any.
std::optional<Color> color_near(const Picture& picture, Point at) {
    for (int distance = 0; distance < picture.width(); ++distance) {
        for (const int side : {-distance, distance}) {
            if (const std::optional<Color> color = color_at(picture, at + Point{side, 0})) return color;
        }
    }
    return std::nullopt;
}

/// The picture as wide as its well. A stack cannot have an empty row, so each gets a prop beside the picture, in the
/// colour of the nearest cell above.
Picture in_well(const Picture& picture, int first_column, int right_margin) {
    const int prop_column = first_column + picture.width();
    Picture target = picture.part({-first_column, 0}, prop_column + right_margin, picture.height());
    std::optional<Color> prop = color_near(target, {prop_column, stack_height(picture) - 1});
    for (int y = target.height() - 1; y >= 0; --y) {
        if (const std::optional<Color> color = color_near(target, {prop_column, y})) {
            prop = color;
        } else {
            target[{prop_column, y}] = prop;
        }
    }
    return target;
}

class WellPainter {
public:
    /// A margin on the left makes the well an odd width, in which clears can leave any number of cells.
    WellPainter(const Picture& picture, int right_margin)
        : panel_{{}, {}, picture.width(), picture.height(), (picture.width() + right_margin + 1) % 2},
          can_construct_(right_margin >= construction_margin),
          progress_{in_well(picture, panel_.first_column, right_margin)},
          search_(progress_.target) {
        progress_.unpainted = progress_.target;
        panel_.script.well_width = progress_.target.width();
    }

    /// Nothing if the search is stuck and the margin is too narrow for the construction.
    std::optional<Panel> paint(WellMethod method, const std::function<void(double)>& report) {
        while (progress_.row < panel_.height) {
            report(1.0 * progress_.row / panel_.height);
            std::optional<TiledLayer> found =
                method == WellMethod::search ? search_.next_layer(progress_, used_) : std::nullopt;
            if (!found && !can_construct_) return std::nullopt;
            play(found ? *found : constructed_layer(progress_));
        }
        return std::move(panel_);
    }

private:
    void play(const TiledLayer& tiled) {
        const Layer& layer = tiled.layer;
        for (const auto& [shape, anchor] : tiled.drops) {
            std::optional<Color> color;
            for (const Point cell : shape->cells) {
                const Point site = anchor + cell;
                if (const std::optional<int> row = layer.picture_row(site.y)) {
                    color = std::exchange(progress_.unpainted[{site.x, *row}], std::nullopt);
                }
            }
            const int x = anchor.x + shape->pivot_x;
            // A piece that is all scaffold blends in with the row under it.
            if (!color) color = color_near(progress_.target, {x, progress_.row});
            panel_.script.entries.push_back(
                {.type = shape->type, .direction = shape->direction, .x = x, .color = color});
            ++used_[shape->type];
        }
        progress_.row += layer.plan().rows_finished();
    }

    Panel panel_;
    bool can_construct_;
    Progress progress_;
    LayerSearch search_;
    PerTetromino<int> used_;
};

}  // namespace
}  // namespace well

Painting paint_well(const Picture& picture, const PaintOptions& options, WellMethod method) {
    if (cell_count(picture) == 0) throw Error(tr("the picture is empty: there is nothing to paint"));
    if (options.colors && *options.colors < 1) throw Error(tr("a picture needs at least one colour"));
    if (std::max(picture.width(), picture.height()) > max_well_picture_side) {
        throw Error(tr("a picture of {0} by {1} cells is over a well's limit of {2} a side", picture.width(),
                       picture.height(), max_well_picture_side));
    }
    const Picture wanted = options.colors ? with_fewer_colors(picture, *options.colors) : picture;
    double most_done = 0;
    const auto report = [&](double done) {
        // Starting again must not move a progress bar back.
        most_done = std::max(most_done, done);
        if (options.on_progress) options.on_progress(most_done);
    };
    // Every row of scaffold must roof the margin too, so a narrow one saves up to half the pieces.
    std::optional<Panel> panel = well::WellPainter(wanted, 1).paint(method, report);
    if (!panel) panel = well::WellPainter(wanted, well::construction_margin).paint(method, report);
    Painting painting{{.panels = {*std::move(panel)}}};
    if (finished_picture(painting.artwork) != wanted) {
        throw std::logic_error("a well's script does not leave its picture");
    }
    return painting;
}

}  // namespace tetris::paint
