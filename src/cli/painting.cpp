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
#include "paint/well/paint_well.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

using Well = PaintCommand::Well;

enum class Repairs : std::uint8_t { allowed, never };

/// By free choice or in a fair game, as the command says.
PaintedSource paint_cells(paint::PlacedPicture placed, const PaintCommand& command, PaintOptions options,
                          Repairs repairs) {
    if (command.standard_palette) {
        if (options.colors) placed.picture = with_fewer_colors(placed.picture, *std::exchange(options.colors, {}));
        placed.picture = in_standard_colors(placed.picture);
        options.palette = play_palette;
    }
    if (command.well == Well::always) return {paint::paint_well(placed.picture, options)};
    if (!command.fair) {
        return {repairs == Repairs::never
                    ? paint::paint_chosen(placed.picture, options, command.well == Well::past_one_field)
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
    Words words{*command.text};
    words.ink = command.text_color.value_or(words.ink);
    Fonts fonts;
    const Picture picture = command.well == Well::always
                                ? with_words(fonts, {}, words, command.width.value_or(max_well_picture_side))
                                : text_picture(fonts, words.text, words.ink, {.widest_line = command.width});
    PaintedSource painted = paint_cells({picture}, command, options, Repairs::never);
    painted.painting.artwork.background = background_for(painted);
    return painted;
}

PaintedSource paint_automatically(const DecodedImage& decoded, const PaintCommand& command, PaintOptions options) {
    const paint::AutoPicture chosen =
        paint::auto_picture(decoded.image,
                            {command.width, std::exchange(options.colors, {}), command.background,
                             command.keep_background, command.well != Well::never},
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

PaintedSource paint_every_pixel(const DecodedImage& decoded, const PaintCommand& command, const PaintOptions& options) {
    // A large image has been reduced in reading, so its own size is the one to ask.
    const std::optional<Bounds>& crop = command.request.crop;
    const Point size = crop ? Point{crop->width, crop->height} : decoded.file_size;
    if (std::max(size.x, size.y) > max_well_picture_side) {
        throw Error(tr("it is {0} by {1} pixels, and a well takes at most {2} a side; without --exact it is scaled",
                       size.x, size.y, max_well_picture_side));
    }
    PaintedSource painted = paint_cells({picture_of(decoded.image)}, command, options, Repairs::never);
    painted.painting.artwork.background = background_for(painted);
    return painted;
}

PaintedSource paint_file(const PaintCommand& command, const PaintOptions& options) {
    const bool takes_every_pixel = command.well == Well::always && options.exact;
    const ImageRequest as_it_is{command.request.frame, command.request.crop, max_well_picture_side};
    const PictureSource source = load_picture_source(command.image, takes_every_pixel ? as_it_is : command.request);
    return naming_file(command.image, [&] {
        const auto* const decoded = std::get_if<DecodedImage>(&source);
        if (decoded == nullptr) return paint_digits(std::get<Picture>(source), command, options);
        if (takes_every_pixel) return paint_every_pixel(*decoded, command, options);
        return command.automatic || command.well != Well::never ? paint_automatically(*decoded, command, options)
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
    const std::string from_source = command.text ? on_one_line(*command.text) : title_from(command.image);
    // A title becomes a clip's caption, so a well has one only if it is given.
    artwork.title = command.title.value_or(artwork.is_well() ? "" : from_source);
    artwork.author = command.author;
    artwork.background = command.background.value_or(artwork.background);
    return painted;
}

}  // namespace tetris::cli
