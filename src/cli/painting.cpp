#include "cli/painting.hpp"

#include <algorithm>
#include <utility>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "cli/console.hpp"
#include "draw/text_picture.hpp"
#include "game/setup.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/picture_source.hpp"
#include "paint/fair/fair_painting.hpp"
#include "paint/fit/auto_picture.hpp"
#include "paint/placed_picture.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

enum class Repairs : std::uint8_t { allowed, never };

/// By free choice or in a fair game, as the command says.
PaintedSource paint_cells(paint::PlacedPicture placed, const PaintCommand& command, PaintOptions options,
                          Repairs repairs) {
    if (command.standard_palette) {
        if (options.colors) placed.picture = with_fewer_colors(placed.picture, *std::exchange(options.colors, {}));
        placed.picture = in_standard_colors(placed.picture);
        options.palette = play_palette;
    }
    if (!command.fair) {
        return {repairs == Repairs::never ? paint::paint_chosen(placed.picture, options)
                                          : paint::paint_placed(placed, options)};
    }
    if (repairs == Repairs::never && paint::needs_free_colors(placed.picture)) options.free_colors = true;
    const paint::Deal deal{command.seed.value_or(paint::fresh_deal().seed), command.deal};
    auto [painting, replay] = paint::paint_fairly(placed, options, deal, repairs == Repairs::never);
    if (command.replay && !replay) {
        throw Error(tr("a replay holds one field of up to six colours, and this picture needs more"));
    }
    return {.painting = std::move(painting), .replay = std::move(replay)};
}

Color background_for(const PaintedSource& painted) {
    return contrasting_background(finished_picture(painted.painting.artwork));
}

PaintedSource paint_text(const PaintCommand& command, const PaintOptions& options) {
    constexpr Color usual_ink = rgb(0xE0457B);
    Fonts fonts;
    const Picture picture =
        text_picture(fonts, *command.text, command.text_color.value_or(usual_ink), {.widest_line = command.width});
    PaintedSource painted = paint_cells({picture}, command, options, Repairs::never);
    painted.painting.artwork.background = background_for(painted);
    return painted;
}

PaintedSource paint_automatically(const DecodedImage& decoded, const PaintCommand& command, PaintOptions options) {
    const paint::AutoPicture chosen = paint::auto_picture(
        decoded.image, {command.width, std::exchange(options.colors, {}), command.background, command.keep_background},
        decoded.is_lossy);
    PaintedSource painted = paint_cells({chosen.picture}, command, options, Repairs::never);
    painted.choices = describe(chosen);
    painted.painting.artwork.background = command.standard_palette ? background_for(painted) : chosen.background;
    return painted;
}

bool auto_would_keep_more(const DecodedImage& decoded, const Painting& painting, const Picture& painted) {
    if (!painting.repairs.empty()) return true;
    const Picture whole = paint::auto_picture(decoded.image, {}, decoded.is_lossy).picture;
    return whole.width() > painted.width() || whole.height() > painted.height() ||
           histogram_of(whole).size() > histogram_of(painted).size();
}

PaintedSource paint_as_asked(const DecodedImage& decoded, const PaintCommand& command, const PaintOptions& options) {
    PaintedSource painted =
        paint_cells(paint::fit_and_place(decoded.image, options, command.width), command, options, Repairs::allowed);
    const Picture picture = cropped(finished_picture(painted.painting.artwork));
    painted.painting.artwork.background = contrasting_background(picture);
    // Whoever names a size or a number of colours knows what they lose.
    painted.auto_would_keep_more = !command.width && !options.colors && !command.standard_palette &&
                                   auto_would_keep_more(decoded, painted.painting, picture);
    return painted;
}

PaintedSource paint_digits(const Picture& picture, const PaintCommand& command, PaintOptions options) {
    if (command.width || options.free_colors) {
        throw Error(tr("a picture in digits names its pieces, so --width and --free-colors do not apply"));
    }
    if (command.request.crop || command.request.frame > 0) throw Error(tr("--crop and --frame apply only to images"));
    options.palette = default_art_palette;
    PaintCommand by_shape = command;
    by_shape.standard_palette = false;
    PaintedSource painted = paint_cells({picture}, by_shape, options, Repairs::allowed);
    if (!command.standard_palette) return painted;
    for (Panel& panel : painted.painting.artwork.panels) panel.script.palette = play_palette;
    if (painted.replay) painted.replay->setup.palette = play_palette;
    return painted;
}

PaintedSource paint_file(const PaintCommand& command, const PaintOptions& options) {
    const PictureSource source = load_picture_source(command.image, command.request);
    return naming_file(command.image, [&] {
        const auto* const decoded = std::get_if<DecodedImage>(&source);
        if (decoded == nullptr) return paint_digits(std::get<Picture>(source), command, options);
        return command.automatic ? paint_automatically(*decoded, command, options)
                                 : paint_as_asked(*decoded, command, options);
    });
}

std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

}  // namespace

PaintedSource paint_source(const PaintCommand& command) {
    Progress progress(tr("Painting"));
    PaintOptions options = command.options;
    options.on_progress = [&](double done) { progress.show(done); };
    PaintedSource painted = command.text ? paint_text(command, options) : paint_file(command, options);
    Artwork& artwork = painted.painting.artwork;
    artwork.title = command.title.value_or(command.text ? on_one_line(*command.text) : title_from(command.image));
    artwork.author = command.author;
    artwork.background = command.background.value_or(artwork.background);
    return painted;
}

}  // namespace tetris::cli
