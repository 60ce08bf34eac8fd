#include "paint/fair/fair_painting.hpp"

#include <random>
#include <stdexcept>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "paint/field_limits.hpp"
#include "paint/mural.hpp"
#include "paint/repair/faults.hpp"
#include "paint/repair/repair.hpp"
#include "paint/solver.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace {

/// A panel's size is ours to choose, so it leaves plenty of room to dig.
constexpr int fair_panel_rows = 12;

/// Pictures so tall that many games are lost are played only on request.
int most_fair_rows(const PaintOptions& options) { return options.exact ? art_picture_rows : roomy_fair_rows; }

struct PlayedField {
    Script script;
    Replay replay;
};

/// The picture must have no faults.
PlayedField play(const Picture& picture, const PaintOptions& options, const Deal& deal) {
    FairGame game(std::make_shared<const FairPainter>(picture, options), deal);
    GameLoop loop(game.series());
    loop.listen([&](const Event& event, std::size_t /*seat*/) {
        game.on_event(event, loop);
        if (options.on_progress) options.on_progress(1.0 * game.finished_rows() / stack_height(picture));
    });
    loop.finish();
    Script script = game.script();
    if (!game.is_finished()) {
        if (loop.game().ending() == Ending::pieces) {
            throw Error(tr_n("the deal ran out after {0} piece, before the picture was finished",
                             "the deal ran out after {0} pieces, before the picture was finished",
                             std::ssize(deal.order)));
        }
        throw Error(tr("with this deal the game was lost at row {0} of {1}; try another, or a lower picture",
                       game.finished_rows(), stack_height(picture)));
    }
    if (!leaves_exactly(script, picture)) throw std::logic_error("a fair game's script does not leave its picture");
    return {std::move(script), loop.match().record()};
}

FairPainting paint_one_field(const PlacedPicture& placed, const PaintOptions& options, const Deal& deal) {
    const SourcePlace place = placed.place.moved(field_corner_in(placed.picture));
    Picture picture = on_the_floor(placed.picture);
    if (options.colors) picture = with_fewer_colors(std::move(picture), *options.colors);
    const int most_rows = most_fair_rows(options);
    if (options.exact && stack_height(picture) > most_rows) {
        throw Error(tr("a fair game has room for {0} rows, and the picture has {1}", most_rows, stack_height(picture)));
    }
    if (options.exact) refuse_faults(picture, place, options);
    RepairedPicture repaired(std::move(picture));
    for (repair_faults(repaired, options); stack_height(repaired.picture()) > most_rows;
         repair_faults(repaired, options)) {
        repaired.undo_evening();
        repaired.remove_row(stack_height(repaired.picture()) - 1, Repair::Reason::no_room);
    }
    if (cell_count(repaired.picture()) == 0) throw Error(tr("there is nothing to paint"));

    auto [script, replay] = play(repaired.picture(), options, deal);
    FairPainting fair{{{.panels = {{std::move(script)}}}}};
    for (const Repair& repair : repaired.repairs()) fair.painting.repairs.push_back(describe(repair, place));
    if (deal.order.empty() && !options.free_colors) fair.replay = std::move(replay);
    return fair;
}

Painting paint_panels(Picture picture, const PaintOptions& options, const Deal& deal) {
    if (options.colors) picture = with_fewer_colors(std::move(picture), *options.colors);
    Painting painting;
    std::vector<Panel>& panels = painting.artwork.panels;
    for (const auto& [corner, width, height] : panel_grid(picture.width(), picture.height(), fair_panel_rows)) {
        const int middle = (art_field_width - width + 1) / 2;
        if (cell_count(picture.part(corner, width, height)) > 0) panels.push_back({{}, corner, width, height, middle});
    }
    const auto refusals = paint_each_panel(panels.size(), options, [&](std::size_t i, PaintOptions own) {
        Panel& panel = panels[i];
        const Picture field = with_hidden_props(picture.part(panel.corner, panel.width, panel.height),
                                                panel.first_column, Props::pillars);
        // Colours of their own let the pieces paint any panel that a palette cannot.
        if (options.free_colors || !find_faults(field, options).empty()) {
            own.free_colors = true;
            own.palette.reset();
        }
        panel.script = play(field, own, {deal.seed + i, deal.order}).script;
    });
    for (std::size_t i = 0; i < refusals.size(); ++i) {
        if (!refusals[i].empty()) throw Error(tr("panel {0}: {1}", i + 1, refusals[i]));
    }
    return painting;
}

}  // namespace

Deal fresh_deal() { return {std::random_device()() % 1'000'000}; }

bool suits_one_fair_game(const Picture& picture, const PaintOptions& options) {
    return cell_count(picture) > 0 && stack_height(picture) <= most_fair_rows(options) &&
           find_faults(picture, options).empty();
}

SharedPainter live_painter_for(const Artwork& artwork) {
    const Picture picture = finished_picture(artwork);
    if (!artwork.is_one_field() || !suits_one_fair_game(picture, {.exact = true})) {
        throw Error(tr("A live fair game takes one field of up to 18 rows and six colours"));
    }
    return std::make_shared<const FairPainter>(picture, PaintOptions{});
}

FairPainting paint_fairly(const PlacedPicture& placed, const PaintOptions& options, const Deal& deal,
                          bool keep_every_cell) {
    const Picture& picture = placed.picture;
    if (cell_count(picture) == 0) throw Error(tr("the picture is empty: there is nothing to paint"));
    const Bounds bounds = bounds_of(picture);
    if (fits_one_field(picture.width(), bounds.height) &&
        (!keep_every_cell || suits_one_fair_game(on_the_floor(picture), options))) {
        return paint_one_field(placed, options, deal);
    }
    return {paint_panels(picture.part({0, bounds.corner.y}, picture.width(), bounds.height), options, deal)};
}

}  // namespace tetris::paint
