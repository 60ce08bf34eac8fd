#include "tetris/paint/paint.hpp"

#include <algorithm>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "core/grid_geometry.hpp"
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

[[noreturn]] void refuse_stall(const Picture& picture, const SourcePlace& place, int y) {
    const int row = std::max(1, place.row(y));
    throw Error(
        blocks_way_in(picture, y)
            ? tr("no way was found to paint row {0} exactly: above 18 rows, the picture is in the way of new pieces",
                 row)
            : tr("no way was found to paint row {0} exactly", row));
}

// What is spent on a picture that stalls: first to keep it as it is, and then to find a small change that helps. The
// first two together take a few seconds.
constexpr std::size_t nodes_to_keep_it = 600'000;
constexpr std::size_t nodes_to_change_it = 180'000;
constexpr std::size_t nodes_to_change_it_patiently = 20'000'000;

struct PaintedField {
    Script script;
    std::vector<Repair> repairs;
};

PaintedField paint_field(Picture picture, const SourcePlace& place, PaintOptions options) {
    if (options.colors) picture = with_fewer_colors(std::move(picture), *options.colors);
    if (options.exact) refuse_faults(picture, place, options);
    RepairedPicture repaired(std::move(picture));
    // Whoever asks for the exact picture or the best effort would rather wait than have it changed.
    const bool is_patient = options.exact || options.effort == Effort::best;
    NodeBudget to_keep_it = is_patient ? NodeBudget{} : NodeBudget{nodes_to_keep_it};
    NodeBudget to_change_little{is_patient ? nodes_to_change_it_patiently : nodes_to_change_it};
    for (int stalls = 0; cell_count(repaired.picture()) > 0; ++stalls) {
        repair_faults(repaired, options);
        Solution solution = stalls == 0 ? solve(repaired.picture(), options, Rescue::thorough, to_keep_it)
                                        : solve(repaired.picture(), options, Rescue::brief, to_change_little);
        if (solution.script) return {*std::move(solution.script), repaired.repairs()};
        if (options.exact) refuse_stall(repaired.picture(), place, solution.rows_done);
        ease_stall(repaired, solution.rows_done, options, to_change_little);
        if (to_change_little.is_spent()) options.effort = Effort::fast;
    }
    throw Error(tr("there is nothing to paint"));
}

/// One rectangle of a mural's grid. It is one panel, unless it had to be cut smaller.
struct PaintedPart {
    std::vector<Panel> panels;
    std::vector<Repair> repairs;
};

/// The only repair that a panel can need when the painter chooses the palette.
std::vector<Repair> merge_spare_colors(Picture& part, const SourcePlace& place, const PaintOptions& options) {
    const Picture field = part.part({}, art_field_width, part.height());
    const std::vector<Fault> faults = find_faults(field, options);
    const auto fault = std::ranges::find(faults, Fault::Kind::too_many_colors, &Fault::kind);
    if (fault == faults.end()) return {};
    if (options.exact) throw Error(tr("the picture cannot exist: {0}", describe(field, *fault, place)));
    RepairedPicture repaired(std::move(part));
    repaired.merge_colors();
    part = repaired.picture();
    return repaired.repairs();
}

/// A fixed palette can rule out a cell however it is placed, such as a lone O. Such a part is repaired like a field.
PaintedPart paint_part_in_palette(const Picture& part, const SourcePlace& place, const PaintOptions& options,
                                  Round round) {
    if (std::optional<Panel> panel = exact_panel(part, options, round)) return {{*std::move(panel)}};
    auto [script, repairs] = paint_field(with_hidden_props(part), place, options);
    std::erase_if(repairs, [&](const Repair& repair) { return !part.contains(repair.at); });
    return {{{std::move(script), {}, part.width(), part.height()}}, std::move(repairs)};
}

PaintedPart paint_part(Picture part, const SourcePlace& place, const PaintOptions& options, Round round,
                       std::span<const KnownPart> known) {
    if (options.colors) part = with_fewer_colors(std::move(part), *options.colors);
    std::vector<Repair> repairs = merge_spare_colors(part, place, options);
    if (const auto found = std::ranges::find(known, part, &KnownPart::part); found != known.end()) {
        return {found->panels, std::move(repairs)};
    }
    if (options.palette) return paint_part_in_palette(part, place, options, round);
    return {exact_panels(part, options, round), std::move(repairs)};
}

Painting paint_mural(const Picture& picture, const SourcePlace& place, const PaintOptions& options,
                     std::span<const KnownPart> known) {
    std::vector<Bounds> grid = panel_grid(picture.width(), picture.height());
    const auto part_in = [&](const Bounds& bounds) { return picture.part(bounds.corner, bounds.width, bounds.height); };
    std::erase_if(grid, [&](const Bounds& bounds) { return cell_count(part_in(bounds)) == 0; });
    std::vector<PaintedPart> parts(grid.size());
    const Round round = round_for_panels(options, grid.size());
    const auto refusals = paint_each_panel(grid.size(), options, [&](std::size_t i, const PaintOptions& its_options) {
        parts[i] = paint_part(part_in(grid[i]), place.moved(grid[i].corner), its_options, round, known);
    });

    Painting painting;
    std::vector<Panel>& panels = painting.artwork.panels;
    for (std::size_t i = 0; i < grid.size(); ++i) {
        const auto in_panel = [&](const std::string& what) { return tr("panel {0}: {1}", panels.size() + 1, what); };
        if (!refusals[i].empty()) throw Error(in_panel(refusals[i]));
        for (const Repair& repair : parts[i].repairs) {
            painting.repairs.push_back(in_panel(describe(repair, place.moved(grid[i].corner))));
        }
        for (Panel& panel : parts[i].panels) {
            panel.corner = panel.corner + grid[i].corner;
            panels.push_back(std::move(panel));
        }
    }
    return painting;
}

/// Cutting hard parts smaller can take a mural past the limit that its grid was within.
Painting within_panel_limit(Painting painting) {
    if (std::ssize(painting.artwork.panels) <= max_mural_panels) return painting;
    throw Error(tr("this picture needs {0} panels, which is over the limit of {1}; make it smaller",
                   painting.artwork.panels.size(), max_mural_panels));
}

/// A mural is as large as its panels reach, so an empty margin at the top or the right needs a panel that shows
/// nothing.
void keep_margins(Artwork& mural, const Picture& picture) {
    const Picture reached = blank_picture(mural);
    if (reached.width() == picture.width() && reached.height() == picture.height()) return;
    const Script hidden_piece{.entries = {{.type = Tetromino::I, .x = art_field_width - 1}}};
    mural.panels.push_back({hidden_piece, {picture.width() - 1, picture.height() - 1}, 1, 1});
}

void check_request(const Picture& picture, const PaintOptions& options) {
    if (cell_count(picture) == 0) throw Error(tr("the picture is empty: there is nothing to paint"));
    if (options.colors && *options.colors < 1) throw Error(tr("a picture needs at least one colour"));
    if (options.palette && options.free_colors) throw Error(tr("free colours do not go with a fixed palette"));
    for (const auto& [color, count] : histogram_of(picture)) {
        if (options.palette && std::ranges::count(options.palette->values, color) == 0) {
            throw Error(tr("the palette lacks the picture's colour {0:06X}", color.hex()));
        }
    }
}

}  // namespace

Painting paint_picture(const Picture& picture, const PaintOptions& options) { return paint_placed({picture}, options); }

Painting paint::paint_as_mural(const PlacedPicture& placed, const PaintOptions& options,
                               std::span<const KnownPart> known) {
    check_request(placed.picture, options);
    Painting painting = paint_mural(placed.picture, placed.place, options, known);
    keep_margins(painting.artwork, placed.picture);
    return within_panel_limit(std::move(painting));
}

std::optional<Painting> paint::paint_on_one_field(const Picture& picture, const PaintOptions& options) {
    check_request(picture, options);
    if (fits_one_field(picture.width(), bounds_of(picture).height)) {
        Picture field = on_the_floor(picture);
        if (options.colors) field = with_fewer_colors(std::move(field), *options.colors);
        if (find_faults(field, options).empty()) {
            std::optional<Script> script = solve_briefly(field, options, round_for_panels(options, 1));
            if (script) return Painting{{.panels = {{*std::move(script)}}}};
        }
    }
    return std::nullopt;
}

Painting paint::paint_placed(const PlacedPicture& placed, const PaintOptions& options) {
    const auto& [picture, place] = placed;
    check_request(picture, options);
    const Bounds bounds = bounds_of(picture);
    if (!fits_one_field(picture.width(), bounds.height)) {
        return within_panel_limit(paint_mural(picture.part({0, bounds.corner.y}, picture.width(), bounds.height),
                                              place.moved({0, bounds.corner.y}), options, {}));
    }
    const SourcePlace field_place = place.moved(field_corner_in(picture));
    auto [script, repairs] = paint_field(on_the_floor(picture), field_place, options);
    Painting painting{{.panels = {{std::move(script)}}}};
    for (const Repair& repair : repairs) painting.repairs.push_back(describe(repair, field_place));
    return painting;
}

}  // namespace tetris
