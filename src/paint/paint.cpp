#include "tetris/paint/paint.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "art/layout.hpp"
#include "art/measure.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
#include "core/parallel.hpp"
#include "paint/field_limits.hpp"
#include "paint/mural.hpp"
#include "paint/placed_picture.hpp"
#include "paint/repair/faults.hpp"
#include "paint/repair/repair.hpp"
#include "paint/solver.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

using namespace paint;

void refuse_faults(const Picture& picture, const SourcePlace& place, const PaintOptions& options) {
    std::vector<std::string> lines;
    for (const Fault& fault : find_faults(picture, options)) lines.push_back(describe(picture, fault, place));
    if (!lines.empty()) throw Error(tr("the picture cannot exist: {0}", fmt::format("{}", fmt::join(lines, "; "))));
}

[[noreturn]] void refuse_stall(const Picture& picture, const SourcePlace& place, int y) {
    const int row = std::max(1, place.row(y));
    throw Error(
        blocks_way_in(picture, y)
            ? tr("no way was found to paint row {0} exactly: above 18 rows, the picture is in the way of new pieces",
                 row)
            : tr("no way was found to paint row {0} exactly", row));
}

struct PaintedField {
    Script script;
    std::vector<Repair> repairs;
};

PaintedField paint_field(Picture picture, const SourcePlace& place, const PaintOptions& options) {
    if (options.colors) picture = with_fewer_colors(std::move(picture), *options.colors);
    if (options.exact) refuse_faults(picture, place, options);
    RepairedPicture repaired(std::move(picture));
    constexpr int most_small_changes = 36;
    for (int stalls = 0; cell_count(repaired.picture()) > 0; ++stalls) {
        repair_faults(repaired, options);
        // Seconds are worth spending to keep the picture as it is, but not again after each change.
        Solution solution = solve(repaired.picture(), options, stalls == 0 ? Rescue::thorough : Rescue::brief);
        if (solution.script) return {*std::move(solution.script), repaired.repairs()};
        if (options.exact) refuse_stall(repaired.picture(), place, solution.rows_done);
        ease_stall(repaired, solution.rows_done, stalls >= most_small_changes, options);
    }
    throw Error(tr("there is nothing to paint"));
}

Painting paint_mural(const Picture& picture, const SourcePlace& place, const PaintOptions& options) {
    std::vector<Panel> panels;
    for (const auto& [corner, width, height] : panel_grid(picture.width(), picture.height())) {
        if (cell_count(picture.part(corner, width, height)) > 0) panels.push_back({{}, corner, width, height});
    }
    std::vector<PaintedField> fields(panels.size());
    std::vector<std::string> refusals(panels.size());
    std::atomic<std::size_t> finished = 0;
    PaintOptions panel_options = options;
    panel_options.on_progress = [&](double /*of_the_panel*/) {
        if (options.on_progress) {
            options.on_progress(static_cast<double>(finished) / static_cast<double>(panels.size()));
        }
    };
    parallel_for(options.threads, panels.size(), [&](std::size_t i) {
        const Panel& panel = panels[i];
        try {
            const Picture part = picture.part(panel.corner, panel.width, panel.height);
            fields[i] = paint_field(with_hidden_props(part), place.moved(panel.corner), panel_options);
        } catch (const Error& error) {
            // Kept for later, so that the panel named does not depend on which thread was first.
            refusals[i] = error.what();
        }
        ++finished;
    });

    Painting painting;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const auto in_panel = [&](const std::string& what) { return tr("panel {0}: {1}", i + 1, what); };
        if (!refusals[i].empty()) throw Error(in_panel(refusals[i]));
        panels[i].script = std::move(fields[i].script);
        for (const Repair& repair : fields[i].repairs) {
            const bool is_hidden = repair.at.x >= panels[i].width || repair.at.y >= panels[i].height;
            if (!is_hidden) painting.repairs.push_back(in_panel(describe(repair, place.moved(panels[i].corner))));
        }
    }
    painting.artwork.panels = std::move(panels);
    return painting;
}

}  // namespace

Painting paint_picture(const Picture& picture, const PaintOptions& options) { return paint_placed({picture}, options); }

Painting paint::paint_placed(const PlacedPicture& placed, const PaintOptions& options) {
    const auto& [picture, place] = placed;
    if (cell_count(picture) == 0) throw Error(tr("the picture is empty: there is nothing to paint"));
    if (options.colors && *options.colors < 1) throw Error(tr("a picture needs at least one colour"));
    if (options.palette && options.free_colors) throw Error(tr("free colours do not go with a fixed palette"));
    for (const auto& [color, count] : histogram_of(picture)) {
        if (options.palette && std::ranges::count(options.palette->values, color) == 0) {
            throw Error(tr("the palette lacks the picture's colour {0:06X}", color.hex()));
        }
    }
    const Bounds bounds = bounds_of(picture);
    if (!fits_one_field(picture.width(), bounds.height)) {
        return paint_mural(picture.part({0, bounds.corner.y}, picture.width(), bounds.height),
                           place.moved({0, bounds.corner.y}), options);
    }
    const SourcePlace field_place = place.moved(field_corner_in(picture));
    auto [script, repairs] = paint_field(on_the_floor(picture), field_place, options);
    Painting painting{{.panels = {{std::move(script)}}}};
    for (const Repair& repair : repairs) painting.repairs.push_back(describe(repair, field_place));
    return painting;
}

}  // namespace tetris
